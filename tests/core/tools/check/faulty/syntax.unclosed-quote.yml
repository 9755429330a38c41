version: 1
title: "The Ring  # expect: syntax
suspects: {ann: Ann}
