version: "3.1"

rules:
  - rule: Open a case
    steps:
      - intent: start_case
      - action: action_start_case

  - rule: Make a move of the game
    steps:
      - or:
          - intent: present_evidence
          - intent: check_claim
          - intent: interview
          - intent: charge
          - intent: hint
      - action: action_make_move

  # The classifier only advises: the core weighs it against the words and the context.
  - rule: Answer whatever is said in words
    steps:
      - or:
          - intent: ask_where
          - intent: ask_when
          - intent: ask_who
          - intent: ask_what
          - intent: ask_why
          - intent: ask_how
          - intent: ask_duration
          - intent: ask_count
          - intent: ask_action
          - intent: ask_account
          - intent: ask_about
          - intent: verify
          - intent: accuse
          - intent: state_fact
          - intent: repair
          - intent: ask_repeat
          - intent: greet
          - intent: goodbye
          - intent: thank
          - intent: small_talk
          - intent: threaten
          - intent: insult
          - intent: comfort
          - intent: offer_deal
          - intent: read_rights
          - intent: ask_help
      - action: action_answer
