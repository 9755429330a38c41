suspect_app.channels.rest.RestChannel:
suspect_app.channels.health.HealthChannel:
suspect_app.web.page.RoomPage:
suspect_app.study.page.StudyPage:
suspect_app.trainer.channel.TrainerPage:
suspect_app.channels.socketio.SocketChannel:
  session_persistence: true
  metadata_key: customData
suspect_app.channels.slack.SlackChannel:
  token_variable: SLACK_BOT_TOKEN
  signing_secret_variable: SLACK_SIGNING_SECRET
  api_url_variable: SLACK_API_URL
suspect_app.channels.alexa.AlexaChannel:
  skill_id_variable: ALEXA_SKILL_ID
  certificate_mirror_variable: ALEXA_CERTIFICATE_MIRROR
  skip_verification_variable: ALEXA_SKIP_VERIFICATION
