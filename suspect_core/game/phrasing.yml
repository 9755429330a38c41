# How players word the moves of the game. Patterns are regular expressions over a sentence in lower
# case without punctuation; what a move is aimed at is in the pattern's first filled group.
parts:
  we: "i|we"
  him: "him|her|them|you|the suspect"
  our: "the|my|our|this|his|her"
  list: "list|show|see|read|review|view|open|display|check|give|tell|repeat|recap|go over|go through|look at|remind"
  evidence: "evidence|exhibits|items|clues|proof|case file|file"
  notes: "notebook|notes|note book|claims|statements|notepad"
  check: "check|double check|doublecheck|fact check|verify|look into|investigate|corroborate|follow up on"
  checked: "checked|verified|looked into|investigated|checked out"
  ago: "earlier|before|previously|a moment ago|a minute ago|just now|a while ago|earlier on"

patterns:
  openers:
    - "ok|okay|right|well|now|so|then|and|but|please|alright|all right|fine|just|also|first|time to|go and|go"
    - "let's|lets|let us|let me|can you|could you|can <we>|could <we>|may i|<we> (?:want|need|wish) to|i wanna"
    - "(?:i'd|i would|we'd) like to|(?:i'm|im|i am|we're|we are) (?:going to|gonna)|i'll|we'll|<we> will"
  closers: ["please|now|again|then|for me|thanks|instead|so far|next|first"]

  evidence:
    - "(?:<list>(?: me)?(?: of| about)? )?(?:all )?(?:of )?(?:<our> )?(?:list of )?<evidence>(?: list)?(?: (?:that )?<we> (?:have|hold|got))?"
    - "(?:what|which)(?: <evidence>)? (?:do|have|did) <we> (?:have|got|hold|found|find)(?: so far)?(?: (?:on|against) <him>)?"
    - "what(?:'s|s| is| are)(?: in)? <our> <evidence>|(?:what <evidence> is there|do <we> have any <evidence>)"
  notebook:
    - "(?:<list>(?: me)?(?: of)? )?(?:all )?(?:(?:<our>|your) )?<notes>"
    - "what(?:'s|s| is| are)(?: in)? <our> <notes>|what (?:has s?he|have you) (?:said|claimed|told me)"
    - "what (?:claims )?can <we> check"
  suspects:
    - "(?:<list>(?: me)? )?(?:all )?(?:<our> )?suspects|who are (?:the|my|our)(?: other)? suspects"
    - "who(?: else)? can <we> (?:talk to|speak to|question|interview)|who(?:'s| is)(?: else)? waiting"
  briefing:
    - "(?:<list>(?: me)?(?: of| about)? )?<our> (?:briefing|brief|case)|briefing|what(?:'s| is) <our> (?:briefing|case about)"
  checks: ["how many(?: more)? checks.*|checks(?: left| remaining)?|do <we> have any checks(?: left)?"]

  hint:
    - "(?:(?:give me|<we> need|<we> want|i'd like|get|have|how about|do you have|got) )?(?:a |an |any |another |one more |some )?(?:hints?|clue|nudge|tip)"
    - "(?:i'm|im|i am|we're) stuck|what (?:should|do) <we> do|what now"
  check:
    - "<check>(?: on| out| up on)?(?: (.+?))?(?: out)?"
    - "(?:have|get|i want) (.+) <checked>|(?:have|get) someone(?: to)? <check> (.+)|run a check(?: on (.+))?"
  several_checks: ['<check> claims? \d+(?: (?:and )?(?:claim )?\d+)+']
  ask_alibi:
    - "(?:what(?:'s|s| is| was)|(?:do|did) you have|have you(?: got)?|(?:you )?got|(?:give|tell) (?:me|us)(?: about)?|<we> (?:need|want)|hear|state) (?:your|an|any|ur) alibi(?: for (.+))?|(?:your )?alibi"
  not_a_check: ['your (?:memory|diary|calendar|phone|watch|pockets|attitude|tone|facts)\b.*|yourself|something|(?:one|a few|a couple of) things?|i\b.*|(?:if|whether) i\b.*']
  musing: ["(?:let me|just|can you|could you) "]
  request: ["(?:can|could|may) (?:<we>|you) "]
  own: ["^list |\\b(?:my|our)\\b"]
  latest: ["(?:that|this|it|him|her|you)(?: one| claim| answer| story| statement)?|(?:<our> |your )?(?:(?:last|latest|new) (?:one|claim|answer|story|statement|thing)|claim|story|answer|statement)|what (?:s?he|you) (?:just )?said"]
  alibi: ["(?:<our> |that |your |\\w+'s )?alibi"]
  when: ['\b(?:(?:on|at|between|from|around|that|last|this|in) )?(?:the )?(?:\w+day|\d|noon|midnight|night|morning|afternoon|evening|(?:jan|febr)uary|march|april|may|june|july|august|\w+[mo]ber).*']
  number: ['(?:(?:claim|note|item|exhibit|evidence|statement) )?(?:number |no )?(\w+)']

  switch:
    - "(?:bring|call|send|show|get) (?:in|back|me) (.+?)(?: in| back)?|(?:bring|call|send|show|get) (.+?) (?:back in|in|back|in here)"
    - "(?:interview|question|interrogate|switch to|change to|move on to) (.+)"
  # These may also be about the story, so they count only if they name a suspect.
  maybe_switch: ["(?:talk to|speak to|speak with|talk with|see|bring|call|fetch|get|send for|back to) (.+)"]
  summons: ["(?:interview|bring in|call in) "]
  next_suspect: ["(?:the )?(?:next|other|another) suspect"]
  charge:
    - "(?:<we> (?:hereby |formally |now )?charge|(?:i'm|im|i am|we're|we are) (?:formally |now )?charging|charge) (.+?)(?: (?:with|for) .+)?"
    - "(you)(?:'re| are) (?:hereby |being |formally )*charged(?: (?:with|for) .+)?|press charges(?: against (.+))?"
  arrest: ["(?:i )?(?:arrest|accuse) (.+?)(?: (?:of|for) .+)?"]
  release:
    - "(?:<we> (?:hereby )?)?(?:let (.+) go(?: home| free)?|release (.+?)(?: without charge)?)|close the case|drop the (?:case|charges)"
  # A charge ends the game, so talk of one must not be taken for one.
  only_talk: ['.*\b(?:if|unless|or|should|might|maybe)\b.*', '.*(?:\b(?:will|going to|gonna|can|could)|''ll) (?:charge|release|let) you\b.*']
  himself: ["you|him|her|the suspect"]
  everyone: ["everyone|everybody|them|them all|all of them|you all|all of you|all|all(?: the)? suspects|nobody|no one"]

  show:
    - "(?:show|present|produce|reveal)(?! me\\b| us\\b)(?: <him>)?(?: with)?(?: (.+?))?(?: to <him>)?"
    - "confront <him> with (.+)|put (.+) (?:on the table|to <him>)|use ((?:item|exhibit) .+)"
  newest: ["(?:it|that|this)(?: one| item| evidence)?|(?:<our> )?(?:new|latest|last) (?:item|evidence|one)|what <we> (?:just )?found"]
  read: ["(?:read|describe|what(?:'s| is)(?: in)?|what does|remind me (?:of|about))(?: me| out)? (.+?)(?: say| show)?"]
  points:
    - "(?:take a |have a )?look at|here(?:'s|s| is| are)|(?:this is|these are)|explain|how (?:do|can|would|will) you (?:explain|account for)"
    - "(?:what|how) about|what do you (?:say|make|think|have to say) (?:to|of|about)|(?:do you )?recogni[sz]e|care to explain|account for"
  alleges:
    - "according to|<we>(?: have|'ve| also have) (?:got )?(?:you|an?|the|your|his|her|this|some|\\w+'s|proof|evidence|footage|witnesses)\\b"
    - "<we>(?: have|'ve)? (?:found|recovered|traced|searched|checked|pulled)|you(?: were|'ve been| have been| got) (?:seen|caught|spotted|filmed|photographed)"
    - "(?<!^)(?<!you )(?<!\\bi )(?<!\\bwe )(?<!let's )(?<!lets )(?<!ly )(?<!\\bto )(?<!just )\\b(?:says|say|said|saw|shows?|showed|caught|spotted|testified|swears|proves?|puts you|places you|told (?:us|me)|tells (?:us|me)|confirms?|admits|admitted|reports|reported|noted|witnessed|identified|was found|were found)"
  question: ["who|whom|whose|what|when|where|which|why|how|did|do|does|was|were|is|are|have|has|had|can|could|would|will|didn't|wasn't|weren't|tell me|walk me"]
  # Said with an item, these only invite the reply that he gives anyway.
  prompt:
    - "(?:how (?:do|can|would|will) you |can you |care to )?(?:explain|account for)(?: that| this| it| yourself)?"
    - "what (?:do you (?:have to )?say|have you got to say|about)(?: to| about)?(?: that| this| it)?(?: now)?"
    - "well|so|and|any comment|(?:take a |have a )?look(?: at (?:this|that|it))?|(?:you're|you are) lying|(?:that's|that is) a lie|liar|you lied(?: to me)?"
  quote:
    - "(?:(?:but|and|so|wait|now|hang on|hold on),? )*(?:<ago>,? )?(?:you (?:just |already |also |earlier )?(?:said|told (?:me|us)|claimed|stated|mentioned|swore|admitted)|(?:didn['’]?t|did) you (?:just )?(?:say|tell me|claim))(?: <ago>)?(?: that)?,? (?!(?:about|to|what|so|nothing|anything|something|that|a lie|the truth|lies)\\b)(?=\\w)"
  quote_tail: [" <ago>(?=\\W*$)"]
  negation: ["\\b(?:not|never|no|nobody|nothing)\\b|n['’]?t\\b(?<!\\wnt)|\\b(?:did|was|were|do|had|have)nt\\b"]

words:
  titles: mr mrs ms miss dr doctor sir madam the
  # These tell no item or claim from another.
  empty: >
    a an the this that these those of in on at to from by for with about as and or but so if then
    i me my we us our you your yours he him his she her they them their it its s t ve re ll d m
    is are was were be been being am do does did have has had got get not no
    what when where which who why how here there now just also too very all any some out up
    say says said tell told see saw seen show shows showed find found catch caught look take explain
    according present confront prove put make think please something someone somebody
    claim check whether really actually pm witness witnesses
  # Any item may be called one of these.
  generic: statement report record evidence item search history link sighting testimony
  times: noon midnight morning afternoon evening night way home
