version: 1
title: The Ring  # expect: encoding
