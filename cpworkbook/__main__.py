from cpworkbook.cli import app

app(prog_name="cpworkbook")
