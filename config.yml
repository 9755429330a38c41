recipe: default.v1
assistant_id: virtual-suspect
language: en

importers:
  - name: suspect_app.nlu.importer.WithoutCorpus

# Nothing here knows a story: phrases are linked to the conversation's case by the actions.
pipeline:
  - name: WhitespaceTokenizer # `rasa test nlu` scores entities by its words
  - name: suspect_app.nlu.reader.Reader
  - name: suspect_app.nlu.times.CaseTimeExtractor
    url: http://127.0.0.1:8000 # RASA_DUCKLING_HTTP_URL overrides it
    dimensions: [time]
    locale: en_US
    timezone: UTC # a case's clock has no zone, and the host's must not shift it
    timeout: 3

policies:
  - name: RulePolicy
    core_fallback_action_name: action_talk
