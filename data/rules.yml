version: "3.1"

rules:
  - rule: Open a case
    steps:
      - intent: start_case
      - action: action_start_case

  # These intents are also said in words. Of two rules that fit, Rasa takes the more exact.
  - rule: Make a move that was sent as a slash intent
    steps:
      - or:
          - {intent: present_evidence, entities: [command]}
          - {intent: check_claim, entities: [command]}
          - {intent: compare, entities: [command]}
          - {intent: catch_slip, entities: [command]}
          - {intent: interview, entities: [command]}
          - {intent: charge, entities: [command]}
          - {intent: hint, entities: [command]}
      - action: action_make_move

  - rule: Make a move of the game that was said in words
    steps:
      - or:
          - intent: cite_evidence
          - intent: present_evidence
          - intent: check_claim
          - intent: interview
          - intent: charge
          - intent: release
          - intent: hint
          - intent: list_evidence
          - intent: list_notebook
          - intent: list_suspects
          - intent: read_briefing
          - intent: count_checks
          - intent: read_item
          - intent: compare
          - intent: catch_slip
      - action: action_follow_order

  - rule: Answer a question, a statement or a challenge
    steps:
      - or:
          - intent: ask_where
          - intent: ask_when
          - intent: ask_until
          - intent: ask_duration
          - intent: ask_count
          - intent: ask_amount
          - intent: ask_who
          - intent: ask_doer
          - intent: ask_what
          - intent: ask_why
          - intent: ask_how
          - intent: ask_doing
          - intent: ask_account
          - intent: ask_about
          - intent: ask_more
          - intent: ask_choice
          - intent: verify
          - intent: assert
          - intent: quote
          - intent: follow_up
          - intent: remark
          - intent: accuse
          - intent: doubt
          - intent: why_not
          - intent: why_lie
          - intent: which_is_it
          - intent: still_story
          - intent: summary
          - intent: anything_else
          - intent: bait
          - intent: hypothetical
          - intent: explain
      - action: action_answer

  # The gate answers the first four itself, unless the reader is in doubt.
  - rule: Talk
    steps:
      - or:
          - intent: debrief
          - intent: new_case
          - intent: list_games
          - intent: resume_game
          - intent: demand
          - intent: charge_talk
          - intent: help
          - intent: stop
          - intent: repeat
          - intent: greet
          - intent: introduce
          - intent: read_rights
          - intent: offer_lawyer
          - intent: thank
          - intent: apologise
          - intent: offer_comfort
          - intent: empathise
          - intent: minimise
          - intent: promise
          - intent: threaten
          - intent: insult
          - intent: close
          - intent: acknowledge
          - intent: affirm
          - intent: deny
          - intent: chat
          - intent: trick
          - intent: ask_program
          - intent: emergency
          - intent: nonsense
      - action: action_talk
