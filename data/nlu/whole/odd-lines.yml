version: "3.1"
nlu:
- intent: charge_talk
  examples: |
    - I could release you, you know.
    - I could send you home.
    - I might let you go.
    - I could just let you leave.
    - We could let her go.
    - I could charge you.
    - I may well let him go.
- intent: verify
  examples: |
    - Did you [have a nap]{"entity":"phrase","role":"verb"} [on Friday]{"entity":"phrase","role":"time"}?
    - Did you [have a lie-down]{"entity":"phrase","role":"verb"} [at 3 pm]{"entity":"phrase","role":"time"}?
