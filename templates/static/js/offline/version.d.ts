// The build puts this at the top of the service worker.
declare const VERSION: { parts: import("./store.js").Part[]; tops: string[]; preview: boolean };
