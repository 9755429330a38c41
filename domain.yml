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
  version: {type: any, mappings: [type: custom]}
  case: {type: any, mappings: [type: custom]}
  settings: {type: any, mappings: [type: custom]}
  game: {type: any, mappings: [type: custom]}
  inquiry: {type: any, mappings: [type: custom]}
  covers: {type: any, mappings: [type: custom]}
  ledger: {type: any, mappings: [type: custom]}
  waiting: {type: any, mappings: [type: custom]}
  last_turn: {type: any, mappings: [type: custom]}
  mood: {type: any, mappings: [type: custom]}
  beliefs: {type: any, mappings: [type: custom]}
  thread: {type: any, mappings: [type: custom]}
  latest_claims: {type: any, mappings: [type: custom]}
  last_person: {type: any, mappings: [type: custom]}
  last_place: {type: any, mappings: [type: custom]}
  last_thing: {type: any, mappings: [type: custom]}
  last_named: {type: any, mappings: [type: custom]}
  last_time: {type: any, mappings: [type: custom]}
  last_events: {type: any, mappings: [type: custom]}
  last_reasons: {type: any, mappings: [type: custom]}
  last_query: {type: any, mappings: [type: custom]}
  last_clause: {type: any, mappings: [type: custom]}
