from ovhar_mm.cli.main import main

main()
