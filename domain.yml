version: "3.1"

# The reader's, as in suspect_core/moves/reading.py, and start_case.
intents:
  - start_case
  # Questions and statements
  - ask_where
  - ask_when
  - ask_until
  - ask_duration
  - ask_count
  - ask_amount
  - ask_who
  - ask_doer
  - ask_what
  - ask_why
  - ask_how
  - ask_doing
  - ask_account
  - ask_about
  - ask_more
  - ask_choice
  - verify
  - assert
  - quote
  - follow_up
  - remark
  - accuse
  # Challenges
  - doubt
  - why_not
  - why_lie
  - which_is_it
  - still_story
  - summary
  - anything_else
  - bait
  - hypothetical
  - explain
  # Moves of the game
  - cite_evidence
  - present_evidence
  - check_claim
  - interview
  - charge
  - release
  - hint
  - list_evidence
  - list_notebook
  - list_suspects
  - read_briefing
  - count_checks
  - read_item
  - compare
  - catch_slip
  # About a player's games
  - debrief
  - new_case
  - list_games
  - resume_game
  # Talk
  - demand
  - charge_talk
  - help
  - stop
  - repeat
  - greet
  - introduce
  - read_rights
  - offer_lawyer
  - thank
  - apologise
  - offer_comfort
  - empathise
  - minimise
  - promise
  - threaten
  - insult
  - close
  - acknowledge
  - affirm
  - deny
  - chat
  - trick
  - ask_program
  - emergency
  - nonsense

entities:
  - command # the arguments of a slash intent, by which the rules tell it from plain words
  - part:
      influence_conversation: false
  - phrase:
      influence_conversation: false
      roles:
        - verb
        - subject
        - object
        - company
        - place
        - goal
        - source
        - means
        - time
        - anchor_verb
        - anchor
        - length
        - reason
        - asked
        - excluded
        - alone
        - pick
        - negation
        - quality
        - number
        - evidence
  - time:
      influence_conversation: false

actions:
  - action_start_case
  - action_make_move
  - action_follow_order
  - action_answer
  - action_talk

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
  acting: {type: any, mappings: [type: custom]}
  latest_claims: {type: any, mappings: [type: custom]}
  last_person: {type: any, mappings: [type: custom]}
  last_place: {type: any, mappings: [type: custom]}
  last_thing: {type: any, mappings: [type: custom]}
  last_named: {type: any, mappings: [type: custom]}
  last_stranger: {type: any, mappings: [type: custom]}
  last_time: {type: any, mappings: [type: custom]}
  last_events: {type: any, mappings: [type: custom]}
  last_reasons: {type: any, mappings: [type: custom]}
  last_query: {type: any, mappings: [type: custom]}
  last_part: {type: any, mappings: [type: custom]}
  last_denied: {type: any, mappings: [type: custom]}
  last_lines: {type: any, mappings: [type: custom]}
  recited: {type: any, mappings: [type: custom]}
  last_spoken: {type: any, mappings: [type: custom]}
  last_clause: {type: any, mappings: [type: custom]} # only in interviews of format 1
