version: 1
title: The Ring: A Mystery  # expect: syntax
