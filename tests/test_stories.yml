# `rasa test core` checks the route of each kind of intent. `rasa test nlu` scores the reading, and
# since neither runs a custom action, the replies are tested in tests/transcripts.
version: "3.1"

stories:
  - story: questions, statements and challenges
    steps:
      - intent: start_case
        entities: [command]
      - action: action_start_case
      - intent: ask_where
        entities: [part, phrase, time]
      - action: action_answer
      - intent: follow_up
      - action: action_answer
      - intent: accuse
      - action: action_answer
      - intent: why_lie
      - action: action_answer

  - story: talk, and a request that the gate was not sure of
    steps:
      - intent: greet
      - action: action_talk
      - intent: threaten
      - action: action_talk
      - intent: charge_talk
      - action: action_talk
      - intent: new_case
      - action: action_talk

  - story: moves sent as slash intents
    steps:
      - intent: hint
        entities: [command]
      - action: action_make_move
      - intent: check_claim
        entities: [command]
      - action: action_make_move
      - intent: present_evidence
        entities: [command]
      - action: action_make_move
      - intent: compare
        entities: [command]
      - action: action_make_move
      - intent: catch_slip
        entities: [command]
      - action: action_make_move
      - intent: interview
        entities: [command]
      - action: action_make_move
      - intent: charge
        entities: [command]
      - action: action_make_move

  - story: the same moves and others, said in words
    steps:
      - intent: hint
        entities: [part]
      - action: action_follow_order
      - intent: check_claim
        entities: [part]
      - action: action_follow_order
      - intent: present_evidence
        entities: [part]
      - action: action_follow_order
      - intent: interview
        entities: [part]
      - action: action_follow_order
      - intent: charge
        entities: [part]
      - action: action_follow_order
      - intent: cite_evidence
        entities: [part]
      - action: action_follow_order
      - intent: compare
        entities: [part]
      - action: action_follow_order
      - intent: catch_slip
        entities: [part]
      - action: action_follow_order
      - intent: list_notebook
        entities: [part]
      - action: action_follow_order
      - intent: release
        entities: [part]
      - action: action_follow_order
