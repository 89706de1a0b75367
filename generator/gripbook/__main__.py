from gripbook.cli import main

main()
