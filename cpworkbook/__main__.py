from cpworkbook.cli import main

main()
