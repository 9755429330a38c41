language: en  # expect: version
