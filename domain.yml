version: "3.1"

intents:
  - ask_where
  - ask_when
  - ask_who
  - ask_what
  - ask_why
  - ask_how
  - ask_duration
  - ask_count
  - ask_action
  - ask_account
  - ask_about
  - verify
  - accuse
  - state_fact
  - repair
  - ask_repeat
  - greet
  - goodbye
  - thank
  - small_talk
  - threaten
  - insult
  - comfort
  - offer_deal
  - read_rights
  - ask_help
  # Sent only as slash intents.
  - start_case
  - present_evidence
  - check_claim
  - interview
  - charge
  - hint

entities:
  - time:
      influence_conversation: false

actions:
  - action_start_case
  - action_make_move
  - action_answer

# An interview has no time limit.
session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: true

# No slot is mapped from an entity, so no message can set one. All but `clock` are the core's.
slots:
  clock: {type: any, mappings: [type: custom]}
