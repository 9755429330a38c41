# Paste into "Create New App > From a manifest", with your own host in both addresses.
display_information:
  name: Virtual Suspect
  description: Question a suspect in your own words, and break the story with evidence.
  background_color: "#11181b"
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: suspect
    always_online: true
oauth_config:
  scopes:
    bot: ["app_mentions:read", "chat:write", "im:history"]
settings:
  event_subscriptions:
    request_url: https://suspect.example.org/webhooks/slack/webhook
    bot_events: [app_mention, message.im]
  interactivity:
    is_enabled: true
    request_url: https://suspect.example.org/webhooks/slack/webhook
  org_deploy_enabled: false
  socket_mode_enabled: false
  token_rotation_enabled: false
