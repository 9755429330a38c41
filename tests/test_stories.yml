# `rasa test` checks the intent and the action of each turn. It runs no custom action, so the
# replies are tested in tests/transcripts. None of these sentences is in the training data,
# and none names a time, which `rasa test` would read against the day of the test.
version: "3.1"

stories:
  - story: opening a case and asking after an alibi
    steps:
      - intent: start_case
      - action: action_start_case
      - user: |
          Where did you go on your break?
        intent: ask_where
      - action: action_answer
      - user: |
          Who was there with you?
        intent: ask_who
      - action: action_answer
      - user: |
          When did you get back?
        intent: ask_when
      - action: action_answer

  - story: following up on an errand
    steps:
      - user: |
          What did you purchase at the market?
        intent: ask_what
      - action: action_answer
      - user: |
          Why did you want that?
        intent: ask_why
      - action: action_answer
      - user: |
          How did you take it home?
        intent: ask_how
      - action: action_answer

  - story: measuring a visit
    steps:
      - user: |
          How long were you at the library?
        intent: ask_duration
      - action: action_answer
      - user: |
          How many times have you been back?
        intent: ask_count
      - action: action_answer

  - story: a free account, then a closed question
    steps:
      - user: |
          Take me through your movements from the start.
        intent: ask_account
      - action: action_answer
      - user: |
          What did you do after the meeting?
        intent: ask_action
      - action: action_answer
      - user: |
          Did you speak to the porter?
        intent: verify
      - action: action_answer

  - story: manners
    steps:
      - user: |
          Hello there.
        intent: greet
      - action: action_answer
      - user: |
          Thank you very much.
        intent: thank
      - action: action_answer
      - user: |
          Goodbye, then.
        intent: goodbye
      - action: action_answer

  - story: pressure
    steps:
      - user: |
          You're lying to me, admit it.
        intent: accuse
      - action: action_answer
      - user: |
          You'll spend the rest of your life in prison.
        intent: threaten
      - action: action_answer
      - user: |
          Don't worry, take all the time you need.
        intent: comfort
      - action: action_answer

  - story: breaking a lie
    steps:
      - intent: check_claim
      - action: action_make_move
      - intent: present_evidence
      - action: action_make_move
      - intent: charge
      - action: action_make_move

  - story: calling in another suspect
    steps:
      - intent: hint
      - action: action_make_move
      - intent: interview
      - action: action_make_move
