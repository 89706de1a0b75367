// In the head of a page whose tool imports python.js, so that Python starts while the rest of the page arrives.
import { start } from "./python.js";

start();
