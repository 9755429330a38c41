version: "3.1"
nlu:
- intent: ask_account
  examples: |
    - start over from [the morning]{"entity":"phrase","role":"time"}
- intent: ask_doing
  examples: |
    - What did you do [on April 9th]{"entity":"phrase","role":"time"}?
    - What did [Walter Finch]{"entity":"phrase","role":"subject"} do [on October 9th at 11:10 pm]{"entity":"phrase","role":"time"}?
    - and [then]{"entity":"phrase","role":"time"}?
    - And [after that]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: alibi}
  examples: |
    - What's your alibi?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - May I ask [your name]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where were you [on June 2nd at 4:15 am]{"entity":"phrase","role":"time"}?
- intent: charge
  examples: |
    - I charge you
    - I charge you.
    - i charge you!
    - charge [Edith]{"entity":"phrase","role":"object"}
    - Charge [Walter Finch]{"entity":"phrase","role":"object"}.
- intent: check_claim
  examples: |
    - Check that.
    - Check claim [12]{"entity":"phrase","role":"number"}.
    - check claims [2]{"entity":"phrase","role":"number"} and [5]{"entity":"phrase","role":"number"}
    - check [7]{"entity":"phrase","role":"number"}
- intent: debrief
  examples: |
    - can I see my debrief
    - how did I do?
- intent: greet
  examples: |
    - How are you?
- intent: help
  examples: |
    - help me please
- intent: hint
  examples: |
    - hint
    - Hint.
    - I'm stuck
- intent: interview
  examples: |
    - Bring in [Walter Finch]{"entity":"phrase","role":"object"}.
    - [next]{"entity":"phrase","role":"pick"} suspect
- intent: list_evidence
  examples: |
    - evidence
- intent: new_case
  examples: |
    - new case
    - play [the windmill]{"entity":"phrase","role":"object"}
    - let's play [the lighthouse]{"entity":"phrase","role":"object"}, please
    - play [the ferry]{"entity":"phrase","role":"object"}
    - start [the orchard case]{"entity":"phrase","role":"object"}
- intent: present_evidence
  examples: |
    - Show [it]{"entity":"phrase","role":"evidence"}.
    - Show item [4]{"entity":"phrase","role":"number"}.
- intent: release
  examples: |
    - I let you go
    - I let you go.
    - Release [everyone]{"entity":"phrase","role":"object"}.
    - release [everyone]{"entity":"phrase","role":"object"}
- intent: remark
  examples: |
    - Go back to [the mill]{"entity":"phrase","role":"object"}.
    - let's go back to [the kitchen]{"entity":"phrase","role":"object"}
- intent: repeat
  examples: |
    - pardon?
- intent: resume_game
  examples: |
    - resume game [2]{"entity":"phrase","role":"number"}
- intent: stop
  examples: |
    - stop
