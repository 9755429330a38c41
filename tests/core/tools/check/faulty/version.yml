title: The Ring
version: 2  # expect: version
