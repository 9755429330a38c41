# `suspect serve` gives its own action server a free port. This address is for `rasa run actions`.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
  enable_selective_domain: true

# SQLite in SUSPECT_DATA, or PostgreSQL if SUSPECT_DATABASE_URL is set.
tracker_store:
  type: suspect_app.storage.tracker_store.InterviewStore

lock_store:
  type: suspect_app.storage.lock_store.ConversationLocks
