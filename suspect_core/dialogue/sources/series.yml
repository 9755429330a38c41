# Habits, sums and hearsay.

# How often a habit comes round
daily: every day
weekdays: every weekday
weekly: every {weekday}
fortnightly: every other {weekday}
monthly: on the {date} of every month
between: from {first} to {last}
times: "{count} times"

in all: "{total} in all."
each time: "{amount} each time, so {total} in all."
one by one: "{total} in all: {amounts}."

heard from:
  - I had it from {name}. I didn't see it for myself.
  - "{name} told me. It's only what I heard, mind."
as for: "As for {name},"
