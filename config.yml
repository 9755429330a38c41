recipe: default.v1
assistant_id: virtual-suspect
language: en

# Nothing here knows a story: names are linked to the conversation's case at run time.
pipeline:
  - name: suspect_app.nlu.words.SpacyWords
    model: en_core_web_md
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: suspect_app.nlu.sentences.SentenceFeaturizer
  - name: suspect_app.nlu.intents.IntentClassifier
    max_iter: 500
    ranking_length: 3
  - name: suspect_app.nlu.times.CaseTimeExtractor
    url: http://127.0.0.1:8000 # RASA_DUCKLING_HTTP_URL overrides it
    dimensions: [time]
    locale: en_US
    timezone: UTC # a case's clock has no zone, and the host's must not shift it
    timeout: 3

policies:
  - name: RulePolicy
    core_fallback_action_name: action_answer
