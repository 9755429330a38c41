version: 1
suspects:
	ann: Ann  # expect: syntax
