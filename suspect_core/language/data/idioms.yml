# Phrases rewritten, in this order, into the few words that the grammar knows. Before each =>
# is a regular expression over lower-case words; ^ and $ also match at a comma, and <name> stands for
# one of the parts below. Words run together ("howlong") are the grammar's own: see grammar.yml.
parts: |
  wh => (?:who|what|when|where|why|how\w*|which|whose|untilwhen)
  be => (?:is|was|are|were)
  do => (?:do|does|did)
  can => (?:can|could|would|will|might|may)
  your => (?:your|his|her|their|the|its|that|this)
  lead => (?:so|well|now|ok|okay|k|kk|right|alright|all right|look|listen|see|hey|yo|oh|ah|oi|anyway|anyways|fine|good|great|wow|yeah|yes|yep|sure|but|also|plus|cool|hello|hi|go on|come on|very well|next question)

rules: |
  # Noise
  (?:u+m+|u+h+m*|e+r+m*|h+m+|m+h?m+|ahem|lol|lmao|omg|tbh|ngl|fr|haha\w*|idk|bruh|bro|please|kindly|pray) =>
  ([a-z]+(?: \w+){0,2}) (?:, )?\1 => \1
  ^(?:you know|you see|like|i do not know|i guess|i suppose|let me see|let me think|let us see|give or take|more or less|if you (?:would|will|can|could|like))$ =>
  (?:the|in) (?:hell|heck|fuck|devil|blazes)|on earth|in the world|in god 's name|for (?:god|christ|heaven) 's sake =>
  (?:fucking|bloody|damn|damned|goddamn|freaking|frigging|effing|bleeding|blooming|flipping) =>
  (?<!what )(?<!which )(?:sort|kind) of =>
  (?:for|on) the (?:record|tape|recording)|for the benefit of the \w+|in your own (?:words|time)|in (?:question|detail|order|total|full|fact|general|particular|brief) =>
  to the best of your \w+|as (?:far|best|much) as you (?:can )?\w+|if (?:you do not mind|i may|i might|you (?:can )?(?:recall|remember))(?: (?:my|me))?(?: ask\w*)?|if any\w* =>
  by (?:any )?chance|by the way|at all|at (?:any|some) (?:point|time|stage)|in any way|of course|after all|out of (?:interest|curiosity)|to be (?:clear|honest|precise|exact|sure)|first of all|once again|one more time(?= ,) =>
  or (?:something|anything|not|what|so|thereabouts|whatever|otherwise|no|did you not)(?: like that)?$|and (?:stuff|all that|everything)|yes or no|or something|or anything =>
  face to face|in person|in the flesh|step by step|(?:hour|minutes) by (?:hour|minutes)|(?:from )?(?:start|beginning|top) to (?:finish|end|bottom)|a (?:little )?bit(?: more)?|a little(?= about| more)|of yours|in the end|in the first place|the thing is =>
  good (?:morning|afternoon|evening|night|day) => hello
  ^(?:morning|afternoon|evening)(?= ,) => hello
  (?:going |leading )?into (?:\w+day|the \w+(?:th|st|nd|rd))(?: morning)? =>
  (?:your|my) (?:place|gaff|pad|digs|own (?:home|house|bed))|(?:at|to|round) yours => at home
  (?:tucked up )?in (?:your )?bed|(?:fast |sound )?asleep => sleeping
  (?:go|went|going|gone) to (?:bed|sleep) => sleep
  ^(?:(?:<lead>) ?)+(?<! )(?! (?:after|before|then|there|at|by|anyone|anything|him|her))(?= \w) =>
  (did you(?: \w+ly| ever)?) (?:by|bye) => \1 buy
  where (?:where|we are) you => where were you
  ^(?:where|we are) you (?=at|in|with|alone|there|home) => were you
  were (were|did|was) you => where \1 you
  what day (?:is|was) it => when was it
  no one => nobody
  any one => anyone

  # Repair
  (?:<can> you )?(?:say|repeat|run) (?:that|it|this|yourself)(?: by me| past me)? (?:again|one more time|once more)|(?:<can> you )?repeat(?: (?:that|it|yourself|your (?:last )?answer|what you (?:just )?said|the (?:last )?\w+))?$ => sayagain
  ^(?:sorry )?(?:come again|say again|pardon(?: me)?|(?:i )?beg your pardon|you what|say what|one more time|once more|again|what was that(?: again)?|sorry what)$ => sayagain
  what did you (?:just )?say(?: just now| again)?$|i (?:did|could) not (?:quite )?(?:catch|hear|get|understand)(?: that| you| it)?$|i missed that|i do not (?:understand|follow|get it)$ => sayagain
  what (?:exactly )?(?:do |did )?you mean(?: by .*| exactly)?$|what (?:does|is) that (?:supposed to )?mean|^meaning(?: what)?$|^how do you mean$|(?:<can> you )?(?:clarify|rephrase|explain)(?: that| yourself)?$ => sayagain
  (?:are )?you (?:quite |absolutely |really |completely |totally )?(?:sure|certain|positive)(?: (?:about|of) (?:that|this|it))?$ => sayagain
  (?:i (?:meant|mean)(?: to say| to ask)?|i (?:was|am) (?:asking|talking|referring) (?:about|to)|i (?:said|asked about)|(?:let us|shall we) say|make (?:that|it)|(?:scratch|strike) that|correction|(?:no )?wait(?= ,| no| sorry)|or rather|my (?:bad|mistake)|i misspoke|oops|whoops|sorry|apologies|^no|^nah|^nope) => imean
  (?:what|how) about|same (?:question|thing) for|as for => whatabout

  # Asking for something to be told
  (?:<can>|do) you (?:not )?(?:possibly |perhaps |maybe |just |now )?(?:mind |care to |be able to |be so \w+ as to |be \w+ enough to |like to |want to )?(?=tell|say|explain|describ|walk|talk|tak\w+ (?:me|us)|run|go(?:ing)? (?:through|over)|giv\w+ (?:me|us)|stat|confirm|clarify|remind|let|help|recount|outline|account|shar|elaborat|identify|name|specify|summari|list|provid|indicat|fill) =>
  (?:i|we) (?:would |just |really |do )*(?:like|love|want|need|wanted|ask) you to|(?:^|(?<=you ))(?:mind|care to)(?= tell| explain| say)|why do not you(?= tell| walk)|go ahead and =>
  (?:walk|talk|take|run|guide|lead|taking|walking|talking|running) (?:me|us) (?:back )?(?:through|over)|(?:^|let us )(?:go|going|run) (?:back )?(?:through|over)|(?:give|giving) (?:me|us) (?:an?|the|your) (?:\w+ )?(?:rundown|run down|account|summary|overview|timeline|picture|story|version|lowdown|breakdown|recap|details)(?: (?:of|on|for|about))?|fill me in(?: on| about)?|paint me a picture of|lay out|break down => tell about
  ^(?:and |now |then |just )?(?:describe|describing|recount|outline|summari[sz]e|account for|elaborate on|detail|narrate|recap|sum up|set out) => tell about
  (?:(?:i|we) (?:would |just |really |still |do )*(?:like|love|want|need|wanted|have|am trying|am curious|am interested|be interested) to (?:know|ask(?: you)?|hear|understand|find out|establish|learn|confirm|check)|what i am \w+ing is|i (?:was|am) (?:just )?(?:wondering|curious|interested in)|i wonder(?:ed)?|(?:may|can|could|might) (?:i|we) (?:just |also )?(?:ask(?: you)?|have|know|get|check|confirm|enquire|inquire)|let me (?:ask(?: you)?|know|have)|help (?:me|us) (?:to )?understand|(?:my|the) question is) => tell
  (?:tell|telling|remind|reminding|give|giving|inform|enlighten) (?:me|us|the court)|(?:explain|explaining|say|confirm|describe) (?:to|for) (?:me|us)|^(?:and |now |then |just )?(?:explain|explaining|state|stating|say|confirm|clarify|specify|indicate|identify|provide|list|share|name(?= the| your| every| all| any))(?= \w) => tell
  (?:(?:<do>|<can>) )?you (?:happen to |still |by now )?(?:remember|recall|recollect)(?= <wh>| if| whether| the| your| his| her) => tell
  (?:(?:do|would) )you (?:happen to |even |actually )?(?:know|have any idea)(?= <wh>| if| whether)|(?:have you |got )?any idea(?= <wh>| if) => tell
  (?:do|can) you (?:remember|recall|admit(?: to)?|deny|confess to)(?= \w+ing) => were you
  what (?:<can>|do) you (?:tell|know|remember|recall|say)(?: about| of)|(?:do )?you know (?:anything|something|much) about|what is the (?:story|deal) (?:with|behind|on)|let us (?:talk about|discuss)|tell (?:more|something|everything|all|anything)(?: you know)? (?:about|of|on) => tell about
  ^(?:tell (?:more|everything|about (?:it|that))|go on|carry on|continue|keep (?:going|talking))$ => tell about that
  tell about (?=<wh>) => tell
  (?:i )?(?:direct|draw|turn) (?:your attention |now )?to|turning (?:now )?to|(?:let us |going |moving )(?:go |move |turn |come |get )?(?:back |on )?to(?= \w+day| the \w+(?:th|st|nd|rd))|think back to|cast your mind back to =>

  # Tags and frames around a claim
  ^(?:is|was) (?:that|this|it)(?: not)? (?:right|correct|true|so|the case|accurate|fair|a fact)$|^(?:that |is )?(?:right|correct|true|yes|yeah|eh|huh|innit|agreed)$|am i (?:right|wrong|correct)$|admit it|do not deny it|true or false|innit$ => istrue
  (?<=\w )(?:right|correct|yeah|is that (?:right|correct|true))$ => istrue
  (?:is it(?: not)?|would it(?: not)? be|am i) (?:\w+ly )?(?:true|correct|right|fair|accurate|the case|a fact|safe)(?: to (?:say|assume|think)| in \w+ing)?(?: that)?|(?:do|would|will) you (?:admit|deny|accept|agree|confirm|dispute|say)(?: that)?(?= you| the| he| she| it)|i put it to you that|tell that|admit(?: that)?(?= you)|i take it => tell if
  (?:was|is) it you (?:who|that)|(?:were|are) you the (?:one|person|man|woman) (?:who|that) => did you
  it was you (?:who|that)|you (?:were|are) the (?:one|person|man|woman) (?:who|that) => you
  (?:was|is) it ((?:\w+ ){1,3})(?:who|that) => did \1
  you (?:were|have been|got) (?:seen|spotted|observed|noticed|filmed|caught|recorded|photographed)(?: on (?:camera|tape|video|cctv))? => you were
  (?:saw|seen|spotted|noticed|observed|filmed|caught|places?|puts?|placed|shows?|has|have|got|clocked|remembers) you(?= (?:at|in|near|with|outside|inside|on|by|there|around|\w+ing)) => , you were

  # Question words
  (<wh>) (?:exactly|precisely|specifically|roughly|approximately|actually|then|ever|about(?= did| was| were)) => \1
  (?:for|to) (?:what|which) (?:reason|purpose|end|motive)|for (?:why|what)(?= did| you| were|$)|how come|^what for|with what (?:aim|purpose|intent\w*|goal|object\w*)|on what grounds => why
  what (?:made|drove|led|possessed|prompted|caused|motivated|compelled|pushed) you(?: to)? => why did you
  what (?:brought|took|brings) you => why did you go
  what (?:<be> )?(?:<your> )?(?:\w+ )?(?:reason|motive|purpose|motivation|aim|goal|intention|point|idea|objective)s?(?: (?:for|of|behind|in|that|why))? => why
  (?:tell|^) ?(?:and )?(?:<your> )?(?:reason|motive|purpose|motivation)s?(?: (?:for|of|behind|why))? => why
  what (?:<be> you|did you) (?:hop\w+|try\w*|want\w*|expect\w*|aim\w*|look\w*|intend\w*|mean\w*) to (?:achieve|gain|accomplish|get(?: out of (?:it|that))?(?! out)|find(?: out)?|learn|know)(?: by| with| in)? => why
  what (?:<be> you|did you) (?:(?:hop\w+|try\w*|want\w*) to get out of|(?:want|need) (?:from|with|out of)) => why were you with
  what (?:business|reason) (?:did you have|had you)|what <be> your business => why were you
  what <be> you after$ => why
  what ((?:<do>|<be>) (?!.*\b(?:wait|look|pay|paid|search|ask|sell|sold|shop)\w*)(?:(?!,).)+) for$ => why \1
  (?:until|to|up to|up until) (?:what|which) (?:time|hour|point)|(?:until|up until) when => untilwhen
  (?:(?:at|on|in|from|since|around|about|by|during) )?(?:what|which) (?:exact |precise |specific |other )?(?:times?|hours?|days?|dates?|nights?|mornings?|evenings?|point|moment|occasions?)(?: (?:of|in) (?:the )?(?:day|night|week|morning|evening|month))?(?: and (?:at )?(?:what )?(?:time|date|day|hour))?|how (?:late|early|soon) => when
  (?:for )?how (?:long|much time|many (?:hours|minutes|days))(?! ago)(?: a time)?(?: for)?|(?:for )?what (?:length|period|amount) of time|(?:for )?what duration|(?:what <be> |tell |^)(?:the )?(?:total )?(?:duration|length)(?: of)? => howlong
  how long ago|(?:^|tell )(?:the )?(?:exact )?(?:time|date|day)(?: and (?:time|date))?(?:$| of| that)|what <be> the (?:exact )?(?:time|date|day)(?: and (?:time|date))?(?: of| that)? => when
  (?:on )?how (?:many (?:\w+ )?(?:times|occasions)|often|frequently)|(?:the )?number of times => howoften
  how many => howmany
  how far(?: away)?(?: <be> it)? => what distance
  how old => what age
  how much (?:money )?(?=.*\b(?:worth|valued?)\b)|how (?:valuable|expensive)(?= ) => what value
  how much (?:money )?(?=do you owe) => what
  how much(?: money| cash)?|what (?:price|sum|amount) => what price
  (?:by|through) (?:what|which) (?:means|method|route|mode)(?: of \w+)?|in (?:what|which) (?:way|manner)|(?:by |with )?(?:what|which) (?:kind of |sort of |form of |mode of |means of )?transport\w* => how
  (?:(?:at|in|to) )?(?:what|which) (?:exact )?(?:place|location|spot|premises|establishment|venue|part of town)s?|(?:(?:what <be> )?<your> |^(?:exact )?)(?:whereabouts|location|position)(?: of)?|whereabouts|where (?:to|at|abouts)(?= did|$) => where
  (?:what|which) (?:person|people|man|woman|individual)s?|which (?:one )?of (?:them|the two|those two|your \w+)|what <be> the names? of the (?:person|man|woman|guy|individual)(?: who| that)? => who
  in whose company|whose company => who with
  (?:in )?(?:what|which) activit(?:y|ies) <be> you (?:engaged|involved)(?: in)?|how (?:did you|you|have you) (?:spend|spent|pass|passed|occupy|fill)(?: your(?:self| time)| the time)? => what did you do
  (?:what <be> )?your (?:movements|activities|actions|activity|doings|schedule|routine) => what did you do
  (?:get|got|getting|been) up to|up to(?! \d| (?:the|his|her|him))(?<!\w up to) => doing
  (you(?: \w+)?) up to(?! \d) => \1 doing
  (what (?:were you|you were|you was|was you|did you|you)) (?:making|make|made)(?= there| at| in| on| after|$) => \1 doing
  what (?:<be> |)(?:going on|went (?:on|down)|took place|occurred|transpired|came(?= next| after| before)) => what happened
  what (?:is|was|are) (?:the nature of )?(?:your|the) (?:\w+ )?(?:relationship|relation|connection|dealings|association|link)s?(?: (?:with|to|between you and))?|how (?:<be> you (?:two )?(?:related|connected|acquainted)(?: to| with)?|(?:well )?(?:do|did) you (?:two )?(?:come to |get to )?know(?= (?!that|about|the \w+ (?:was|would|had)|it|where|when|what))|would you describe your relationship(?: with)?) => what relationship with
  (?:what|who) is ((?:\w+ ){1,3})(?:to|for) you|(\w+) is what (?:to|for) you => what relationship with \1\2
  (?:what|how) (?:do|does|did) ((?:\w+ ){1,3})(?:do|make|earn) (?:for (?:a )?(?:living|work|job|money)|(?:a|your|his|her) living)|what (?:do|does) ((?:\w+ ){1,3})do$ => what job \1\2
  line of (?:work|business) => job
  (?:what|which) (?:kind|sort|type|make|model|brand)(?: of)? => what details
  what <be> ((?:\w+ ){1,3})like$|what (?:do|does|did) ((?:\w+ ){1,3})look like => what details \1\2
  where <be> ((?:\w+ ){1,2})from$ => where does \1 live
  (who|what|where|when|why|how) <be> (?:it|the (?!first|last|next)\w+) (?:who|that)(?= \w) => \1
  (?:(?:what|which) <be> )?(?:the )?(?:very )?(first|last|next) (?:thing|stop)(?: that)? => what \1
  (?:(?:what|which|where) <be> )?(?:the )?(?:very )?(first|last|next) place(?: that)? => where \1
  who <be> the (first|last|next) (?:person|one|man|woman)(?: that| who| to)? => who \1
  when <be> the (first|last|second|third) time(?: that)? => when \1
  (?:which|what) (?:one )?(?:came|happened|was|did you do) (first|earlier|last|later)(?= ,| .* or ) => whichcame \1 ,
  (?:was|were) (?:there )?(?:anyone|someone)(?: else)? (?:there |present )?with you|(?:did you have|had you|have you got|with) (?:any |an |some )?(?:company|accomplices?|help|partners?)|<can> anyone (?:confirm|vouch for|verify|corroborate|back up|back)(?: that| this| you| it)?(?: up)?|^any witnesses => were you with anyone
  who (?:<can> )?(?:confirm|vouch for|verify|corroborate)(?: that| this| you| it)?|who <be> your (?:accomplice|partner in crime)s? => who were you with
  in on (?:it|this|that)|mixed up in|involved (?:in|with)|(?:have|had) (?:anything|something) to do with|responsible for => involved

  # Words with a fixed sense
  (?:all )?(?:on your own|by yourself|by your lonesome|single handed(?:ly)?|solo|unaccompanied)|just you$ => alone
  (?:any|some|another|any other|some other) (?:other )?(?:person|people|individual|party|man|woman|guy|bloke)|a (?:man|woman|guy|bloke|person|gentleman|lady)(?! (?:called|named|by|who)) => someone
  (?:(?:a|an|the|any|some) \w+|anyone|someone) (?:called|named|known as|by the name(?: of)?) =>
  prior to|previous to|ahead of|in advance of|leading up to|earlier than => before
  subsequent to|later than|^following(?= (?:that|this|the|your))|(?<=do )following|(?<=go )following => after
  as soon as|the moment|(?<!than )once(?= you| the| it| he| she| that)|upon(?= \w+ing| your) => after
  whilst|at the (?:same )?time (?:that|when|of|as)|at the time(?= you| the| he| she)|in the course of|during|by the time => while
  (?:at|on|during|while|for) (?:that|this|the|said) (?:particular |material |relevant )?(?:time|point|moment|occasion|stage|hour|period)|that time|back then|meanwhile|at that(?= *$) => thattime
  (?:the )?(?:whole|entire|entirety of|whole of|all of the|rest of the)(?: the)? time|all (?:the|that) time|all along|(?:for )?the (?:entirety|whole|duration) of|throughout|(?:the )?(?:whole|entire)|all(?= day| night| morning| evening| afternoon| \w+day| of \w+day) => whole
  (?:other than|apart from|aside from|except for|except|in addition to|as well as) => besides
  (?:more than once|twice) => howoften
  each other|one another|the two of you|you (?:two|both|guys|lot)|both of you => you together
  at gunpoint => with a gun
  at knifepoint => with a knife
  on foot => walking
  (?:on|at) the other end(?: of the \w+)? => with you
  (?:those|these|that|the|said) (?:premises|place|location|establishment|spot|venue) => there
  (?:get|got|make|made|force|forced|persuade|persuaded) ((?:\w+ ){1,3}?)(?:to )?(?:talk|speak|cooperate|answer|spill) => interrogate \1
  set you back|go for$|went for$ => cost
  (?:get|got|lay|laid) your hands on|come into possession of|came into possession of => obtain
  (?:acquainted|familiar) with|(?:hear|heard) of|ever (?:hear|heard) about => know
  (?:happen|happened|manage|managed|decide|decided|choose|chose|need|needed|have|had|want|wanted|proceed|proceeded|go on|went on|come|bother|bothered|dare|dared|used|intend|intended|able|feel the need|try|tried|trying|attempt|attempted) to(?= (?!the|a|your|his|her|him|it|that|you)\w+(?<!town))(?<!happened to)(?<!happen to)(?<!come to) =>
  (you(?: \w+ly)?) (?:happen to|end up|ended up|wind up|wound up|go and|went and|go about|keep on|carry on) => \1
  from (?:there|then)(?: on)?$|after which|and then$|later on|after that|afterwards?|thereafter|subsequently|since then => afterthat
  before (?:that|then|this)|beforehand|previously|earlier on|in advance => beforethat
  then what(?: happened)?|what then|what next => what happened afterthat
  ^(?:and )?then (?=where did|what did|what happened|who did) => afterthat
  ^(?:and )?then$ => afterthat
  (did you (?:go|do|head)|happened) then => \1 afterthat
  ((?:were you|you were|was he|was she)(?: doing| with| at)?) then$ => \1 thattime
