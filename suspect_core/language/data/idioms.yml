# Phrases rewritten, in this order, into the few words that the grammar knows. Before each =>
# is a regular expression over lower-case words; ^ and $ also match at a comma, and <name> stands for
# one of the parts below. Words run together ("howlong") are the grammar's own: see grammar.yml.
parts: |
  wh => (?:who|what|when|where|why|how\w*|which|whose|untilwhen)
  be => (?:is|was|are|were)
  do => (?:do|does|did)
  can => (?:can|could|would|will|might|may)
  your => (?:your|his|her|their|the|its|that|this)
  alone => (?=$| (?:did|what|where|you|when|and|or|on|at|in|to|who|how\w*|why|i|was|were|then|happened|but|so|istrue|though|with|for)\b)
  lead => (?:so|well|now|ok|okay|k|kk|right|alright|all right|look|listen|see|hey|yo|oh|ah|oi|anyway|anyways|fine|good|great|wow|yeah|yes|yep|sure|but|also|plus|cool|hello|hi|go on|come on|very well|next question)

rules: |
  # Noise
  ^(?:tf|wtf)(?= is| was| were| did) => what
  it is (?:true|correct) , is it not , that => is it true that
  were (were(?= you)|did|was) => where \1
  (?:u+m+|u+h+m*|e+r+m*|h+m+|m+h?m+|ahem|lol|lmao|omg|tbh|ngl|fr|haha\w*|idk|bruh|bro|please|kindly|pray) =>
  ^(?:you know(?: that| what)?|you hear me|you understand|got (?:it|that)|i expect|i imagine|i presume|i take it|i assume|i reckon|i bet|say|you see|like|i do not know|i guess|i suppose|let me see|let me think|let us see|give or take|more or less|if you (?:would|will|can|could|like))$ =>
  ([a-z]+(?: \w+){0,2}) (?:, )?\1 => \1
  damn it|(?:the|in) (?:tarnation|hell|heck|fuck|devil|blazes|deuce)|tf|wtf|on earth|in the world|in god 's name|for (?:god|christ|heaven) 's sake =>
  (?:fucking|bloody|damn|damned|goddamn|freaking|frigging|effing|bleeding|blooming|flipping) =>
  (?<!what )(?<!which )(?:sort|kind) of =>
  (?:for|on) the (?:record|tape|recording)|for the benefit of the \w+|in your own (?:words|time)|in (?:question|detail|order|total|full|fact|general|particular|brief) =>
  to the best of your \w+|as (?:far|best|much) as you (?:can )?\w+|if (?:you do not mind|i may|i might|you (?:can )?(?:recall|remember))(?: (?:my|me))?(?: ask\w*)?|if any\w* =>
  by (?:any )?chance|by the way|at all|at (?:any|some) (?:point|time|stage)|in any way|of course|after all|out of (?:interest|curiosity)|to be (?:clear|honest|precise|exact|sure)|first of all|once again|one more time(?= ,) =>
  or (?:something|anything|not|what|so|thereabouts|whatever|otherwise|no|did you not)(?: like that)?$|and (?:stuff|all that|everything)|yes or no|or something|or anything =>
  face to face|in person|in the flesh|step by step|(?:hour|minutes) by (?:hour|minutes)|(?:from )?(?:start|beginning|top) to (?:finish|end|bottom)|a (?:little )?bit(?: more| of)?|a little(?= about| more)|of yours|in the end|in the first place|the thing is =>
  on purpose =>
  it (?:sounds|looks|seems) (?:like|as if|as though)(?= you) =>
  (?:(?<=has )|(?<=have ))since(?= been| \w+ed) =>
  wrong (?:day|date|time)(?=$) =>
  (?<!, )(?<!look )(?<!you )(?<!was )(?<!is )(?<!feel )(?<!would )like an? \w+(?<!day)$ =>
  over(?= there) =>
  (?:go|went|come|came) back to(?= collect| fetch| get| pick| retrieve| take| check| finish) =>
  the rest of(?= (?:that|the|your) (?:day|night|morning|afternoon|evening)| \w+day) =>
  (?<=and )in return|in return(?= you| did)|not (?:am|pm)$ =>
  (?:i|we) (?:must|have to) ask you to =>
  value wise =>
  ((?:the|that) \w+|it) yourself$ => \1
  (?<=oops )typo|(?:you|it) cut out =>
  give me the short version(?= ,) =>
  (?:a \w+|someone) like you => you
  (?:our|my|the) (?:\w+tion|understanding|theory|guess|belief|feeling|problem) is that(?= you) =>
  (?<=describe )to the (?:court|jury) =>
  (?<=thanks )(?:, )?that is (?:it|all|everything)$ =>
  (?<=ready )to (?:talk|chat|start|begin)$ =>
  (?:for|to) (?:our|the|my) (?:readers|viewers|listeners|audience|file|files|notes) =>
  ^aight =>
  good (?:morning|afternoon|evening|night|day) => hello
  ^(?:morning|afternoon|evening)(?= ,) => hello
  ^(?:(?:<lead>) ?)+(?<! )(?! (?:after|before|then|there|at|by|anyone|anything|him|her))(?= \w) =>
  (?:going |leading )?into (?:\w+day|the \w+(?:th|st|nd|rd))(?: morning)? =>
  (?:we|i) have information(?: that)?|it (?:has been|is) (?:suggested|alleged|said|claimed)(?: that)?|people (?:are saying|say)(?: that)? =>
  in as much detail as (?:you can|possible)|(?:a )?(?:quick|brief|short) (?:summary|rundown|recap)$|at least(?= [a-z])|these days|nowadays =>
  (?:the \w+(?:th|st|nd|rd)|\w+day) no(?= the \w+(?:th|st|nd|rd)\b| \w+day) =>
  word (?:on the street )?is(?: that)?|rumour has it(?: that)? =>
  ^(?:explain|tell me)$(?= , ) =>
  dang|alot =>
  the(?= \w+day\b)(?! \w+day (?:before|after)) =>
  (?:been|be) to (?=see|visit) => 
  (?:seem|seemed|appear|appeared|hoping|planning|intending|meaning) to(?= (?!achieve|gain|accomplish)\w) =>
  (?:go|went|going|gone)(?= (?:swimm|fish|shopp|runn|jogg|walk|danc|cycl|sail|hik|climb|drink)ing) =>
  (?:you told|you said to) (?:the |my |an? )?(?:\w+ ){1,2}(?:that )?(?=you) =>
  bright and early|from the top|in broad daylight|at the (?:centre|heart) of (?:all )?(?:this|it)(?: all)?|the big day =>
  (?<=\w )on you(?= in| at| on| when| that|$) =>
  (?<!your )(?<!my )(?<!his )(?<!her )(?<!the )(?<!a )(?<!an )(?<!old )(?<!good )(?<!best )(?<!s )(?<!you )(?:mister|missus|sir|mate|pal|buddy|son|sonny|sunshine|love|dear|dearie|officer|detective|big shot|smart guy|kid|kiddo|young (?:man|lady)|my (?:dear|friend|love|boy|girl))$ =>
  ^(?:mate|pal|buddy|son|dear|love)(?= ) =>
  if that is (?:all right|alright|ok|okay)(?: with you)?|(?<!all )for me$|all told|a (?:load|bunch|pile) of|loads of|do(?= tell) =>
  be (?:so )?\w+ (?:enough|as) to(?= describe| tell| explain| say| state) =>
  before (?:anything else|we (?:start|begin|go|finish|continue|carry on|go on|go any further|wrap up))|first things first|would you say$|so to speak|in (?:some|a few) words =>
  (?:(?<=you )|(?<=to )|(?<=would ))(?:go|went|come|came) and(?= \w) =>

  # Other ways to put a plain question
  what were you doing (?:hanging|loitering|lurking) (?:a?round|about|outside|near) => why were you at
  (?:have you (?:ever )?been|were you ever) in trouble with the (?:police|law) => do you have convictions
  (?:would|will) you (?:let|allow) (?:me|us)(?: to)?(?= (?!know)\w) => can i
  i can not hear you$ => say that again
  what is (his|her) position(?: there)? => what is \1 job
  (?:give me |give us |^)(?:an? )?(?:quick |brief |short )?(?:summary|outline|overview|rundown) of => tell about
  (which \w+) 's (that|it) in => \1 is \2 in
  (?:on )?how many (?:different|separate) (?:days|nights) => how often
  where ((?:the|that) \w+(?: \w+)?|it) came from => where you got \1 from
  who (?:has got|has ended up with|ended up with|has) (it|them|the \w+(?: \w+)??)(?: now)?$ => where is \1 now
  what were you playing at => what were you doing
  what you (?:wanted|needed) ((?:\w+ ){1,3})for$ => why you had \1
  the (?:date|day|time|hour) (?:on|at) which => when
  ^(am|pm)(?: sorry)?$ => i mean \1
  was that the only time(?: that)? you => how often did you
  how do you (?:2|two) know each other => how do you know that person
  ^describe it$ => what details it
  ^how (?:are )?you doing$ => how are you
  (<wh>) we are you => \1 were you
  let (?:me|us) hear that again|i will need that (?:once more|again)(?: for .*)?|repeat once$ => say that again
  (?:(?:what|which) (?:town|city)|where) is his (?:house|home)(?: in)?$ => where does he live
  (?:(?:what|which) (?:town|city)|where) is her (?:house|home)(?: in)?$ => where does she live
  (?:what|which) (?:town|city) are you from => where do you live
  what was (?:your thinking (?:in|behind)|the need (?:to|for)) => why
  you are working where|where are you working => where do you work
  ^identify(?= the \w+ of) => who is
  explain about => tell about
  what is his deal => tell about him
  how long did it take (?:you )?to (?:get|go|travel) (there|home|to \w+(?: \w+)?) => how long was the journey \1
  (?:paint|draw) (?:me|us) a picture of|^fill in(?= \w+day| the) => tell about
  ^occupied with what$ => doing what
  give me the (?:whole|entire)(?= \w+day) => tell about
  you are not denying(?: that)?(?= you) =>
  it is alleged that =>
  (?:(?:are|were) you|you (?:are|were)) (?:still )?(?:good |close |old )?(?:friends|pals|mates|buddies) with ((?:\w+ ){0,2}\w+)$ => is \1 your friend
  ^(?:and )?because$ => why
  ^(?:and )?(you (?:\w+ ){1,4})because$ => why \1
  ^from$ => where from
  ^and you are$ => what is your name
  ^how (?:are )?you going$ => how are you
  who served you => who were you with
  what were you asking (?:him |her )?about$ => why
  did you make it (?:back )?home => did you go home
  ^(?:do )?share(?= <wh>) => tell me
  ^time in transit => how long was the journey
  (?:what|which) (?:\w+ )?(?:establishment|venue|place) did ((?:\w+ ){1,2})come from => where did you get \1
  ^(?:action|activity|first thing you did) on arrival => what did you do after that
  how many (?:hours|minutes) of (\w+ing) went into.* => how long were you \1
  ^((?:\w+ ){1,2})still in your possession => do you still have \1
  (?:there is )?nobody (?:who )?can give you an alibi(?: , is there)? => were you with anyone
  (?<=list )(?:everything|all the things)(?: that)?(?= you (?!do|did)) => what
  what (?:sort|kind|type) of (?:place|person|thing) (<be>) => what details \1
  did ((?:\w+ ){1,3})come from(?= \w) => did you get \1 from
  (?:at|to) (?:what|which) address => where
  who was (?:the other (?:party|person)|your (?:opponent|companion|partner))$ => who were you with
  (?:does|do) ((?:\w+ ){1,3})still exist => do you still have \1
  are you broke => do you have debts
  ^number of(?= \w+s\b)(?! times) => how many
  what did you (?:want|need|hope) to (?:know|learn|find out)$ => why
  who set you up with => who gave you
  (?:was|is) it ((?:\w+ ){1,3}or (?:\w+ ){1,3})when (you .*) => did \2 on \1
  (?:(?:i|we) (?:need|want) )?the (?:date|day) and (?:the )?(?:hour|time) of => when was
  ((?:\w+ ){1,3})(?:is|was) no longer in your possession => you do not have \1
  ^suppose you(?= tell) => can you
  in (?:the )?company of who => who with
  (?:speak|talk) to (?:me|us) (?:of|about) => tell me about
  for (?:what|which) (?:period|length)(?! of) => how long
  how far back do you (?:2 |and \w+ )?go => what relationship with him
  what (?:did you want|were you (?:hoping|trying) to get) (?:him|her|them) to (?:tell you|say|do) => why
  what (?:you were|were you) (?:hoping|trying) to (?:learn|find out|get) from => why were you with
  ^let us have(?= your| the) => tell me
  are you the (?:person|one|man|woman) responsible for the (?:loss|disappearance) of => did you steal
  how did you (?:arrive at|come to|reach) that (?:figure|number|sum|conclusion) => how do you know that
  (?:what|which) \w+ do you call home|where (?:do you call|is) home(?: for you)? => where do you live
  where (?:where|we are) you => where were you
  ^(?:where|we are) you (?=at (?:the|home|your)|in |with|alone|there|home) => were you
  what day (?:is|was) it => when was it
  how (?:do|did) you (?:2 )?get (?:on|along)(?: with)?|how did you (?:become|get) acquainted(?: with)? => what relationship with
  who (?:do|did) you (?:think|reckon|suspect|believe) (?:did it|it was|is (?:guilty|responsible|behind (?:it|this)))|who (?:did|done) it$ => who committed the crime
  (?:is|was) ((?:the|this|that) (?:\w+ ){1,2})yours$|(?:does|did) ((?:\w+ ){1,3})belong to you => do you have \1\2
  who (?:was|were) keeping you company|who kept you company => who was with you
  how long (?:after|before) (?:the|that|your) (?:\w+ ){1,2}(?=did|was|were) => when
  how did ((?:\w+ ){1,3})come (?:into your (?:possession|hands)|to be yours) => how did you get \1
  with what in mind => why
  what (?:would|will|did) ((?:\w+ ){1,3})fetch => what value \1
  ^(?:and )?(?:until|till)$ => until when
  ^were$ => where
  that was your (?:doing|handiwork|work) => you did that
  no of(?= visits| trips| times) => how many
  who (?:got|gave|sold) you (?=the|that|this|your) => who gave you
  ^(?:tell (?:me |us )?(?:everything|the whole story|what you (?:have been|were) (?:doing|up to))|(?:tell me|tell us) about your week|start (?:from|at) the (?:beginning|start))$ => tell me what you did this week
  (?:did you have|had you|was there) (?:any |an |a )?(?:accomplices?|partners?(?: in crime)?|lookouts?)$ => was anyone with you in the crime
  are you (?:guilty|the culprit|responsible)$|was it you$ => did you commit the crime
  (?:is|was) ((?:\w+ ){1,2})(?:involved|in on it|in on this|your accomplice)$ => was \1 with you in the crime
  ^what(?= an? \w+(?: \w+)?$) => that is
  (?:give me|i want|i need) (?:a|the) name$ => who
  ^wear$ => where
  what (?:kept|keeps) you (?:busy|occupied) => what were you doing
  (?:was|is) that it$|and that is that$|(?:is|was) (?:he|she) right$ => is that right
  (?:was|is) there (?:a|any) (?:\w+ )?reason(?: for| why)? => why
  (?:during|for) how (?:much|many) time => how long
  (?:were|was) you accompanied => was anyone with you
  who put you up to(?: \w+ing| it| this| that)? => who helped you
  what happen => what happened
  ^report(?= your) => tell me
  how many (?:euros|pounds|dollars) => how much
  ^(?:time|date|day) and (?:place|location) of => when and where was
  ^(?:time|date|day) and (?:place|location) => when and where
  ^(?:place|location) and (?:time|date) => where and when
  ^to (?=see|meet|do|buy|get)(\w+) (who|what)$ => \2 did you \1 after that
  (where|who) (?:had|has) ((?:\w+ ){1,3})come from => \1 did you get \2 from
  you are (?:staying|living) in (which \w+) => where do you live
  (?:was|is) it ((?:\w+ ){1,3}or (?:\w+ ){1,3})(?:where|that) (you .*) => did \2 at \1
  you made what => you did what
  ^wear(?= did| were| was| is| do) => where
  ^where 2$ => where to
  ^(?:and )?i (?:want|need) (?=(?:the|your|his|her|a) (?:\S+ ){0,3}(?:names?|address|number|time|reason)) => tell me
  (?:would|do) you (?:call|consider|describe|count) (him|her|\w+)(?: as)?(?= an? | your ) => is \1 
  (?:how|what) (?:do )?you call yourself => what is your name
  what (?:was|is|lay) behind your (?:decision|choice|wish) to => why did you
  what was yours for => why
  in (?:return|exchange) for what => why
  (?:in)?to whose hands did ((?:\w+ ){1,2})(?:pass|go|fall|end up) => who got \1
  (?:did|do) you (?:knock off|clock off|call it a day|pack it in|give up)$ => did you finish
  how long is(?= (?:\w+ ){1,3}take) => how long does
  (?:are|were) we talking(?: about)?$ => was it
  (?:what (?:is|was) )(?=(?:\w+ ){1,3}called)((?:\w+ ){1,3})called => what is the name of \1
  what (?:work|job|task) did you (?:carry out|do|perform) => what did you do
  how many (?:days|hours|minutes) (?:after|before|later)(?: (?:the|that) \w+)?(?= did) => when
  how is much => how much
  how (?:did )?((?:your |the |that )?(?:\w+day|\w+(?:th|st|nd|rd)|day|morning|afternoon|evening|night)(?: \w+)?) (?:went|go|unfolded|unfold|panned out|pan out) => tell about \1
  how was your (\w+day|morning|afternoon|evening|night) => tell about \1
  what (?:(?:sort|kind|line) of )?(?:business|work|trade) (?:is|are) ((?:\w+ ){1,3})in$ => what job \1
  (\w+) is doing what in (?:the )?life|what does (\w+) do in (?:the )?life => what job \1\2
  what (?:did|does) ((?:\w+ ){1,2})(?:come|amount) to$ => what value \1
  (?:do )?you (?:admit|confess)(?: to)?(?= the \w+) => did you commit
  (?:preceding|previous|prior) activity => what did you do before that
  (?:subsequent|following) activity => what did you do after that
  (?:time|date|hour) of arrival => when did you arrive
  (?:time|date|hour) of departure => when did you leave
  from where (?:had|have) you => where did you get
  is there a story (?:behind|to) => tell me about
  (?:the |my )?\w+ (?:wishes|wants|would like|needs|want|wish|need) to (?:know|hear|understand) => tell
  (?:all |every )(?:the )?things? (?:that )?you (?:do|did)|everything (?:that )?you (?:do|did) => what did you do
  (where|who) did ((?:\w+ ){1,3})come from => \1 did you get \2 from
  ^own(?= an? | any ) => do you have
  have you (?:still )?got => do you have
  where (?:to|can (?:i|we)|do (?:i|we)|would (?:i|we)|(?:i|we) (?:can|could|might)) find ((?:\w+ ?){1,3})$ => where does \1 live
  ^date(?= \w+ (?:\w+ )?(?:was|were)| you) => when
  (?:at )?(?:about|around|roughly) what time => what time
  how (?:big|large|high|much) (?:is|was) (?=(?:your|the) (?:fee|cut|share|reward|pay|payment|bribe)) => what value
  (?:what|which) (?:sort|kind) of (time|hour) => what time
  (?:from )?what time (?:to|until) what time|from when (?:to|until) when|between (?:what|which) (?:times|hours)|(?:for |during )?(?:what|which) hours => how long
  (?:present|introduce|identify) yourself => tell about yourself
  (?:how do you|can you|could you|would you care to) (?:explain|account for) (?:that|this|it)$|^explain(?: that| this)?$ => tell about that
  who it (?:was|is) (?:that|who) => who
  (?:were|was) you inside$ => were you there
  what about$ => about what
  how many (?:days|nights|mornings|evenings)(?= did you| were you) => how often
  (?:the )?name of (?:the|that) (?:place|venue) => where
  what (?:(?:do|does|did|would) )?((?:\w+ ){1,2})want (?:with|from)(?= an? | the ) => why \1 have
  whatever for => why
  's(?= (?:your|a|an|the|my|his|her|in|at|not|gone|been|worth|from)\b) => is

  # Phrases with a plainer equivalent
  (?:get|got) ((?:the|that) \w+(?: \w+)?|it) open => open \1
  (?:one|a) (?:man|woman|person) with (?:the )?name => someone called
  (?:ferry|boat|sea) crossing => ferry journey
  changed hands => was sold
  (?:carry out|carried out|do|conduct|conducted) (?:any |some |your )?research (?:into|on|about) => research
  (before|prior to) (the \w+(?: \w+)?) or after(?: it|wards)?$ => before or after \2
  (?:go|went) to see(?= in| at| on|$) => visit
  (?:take|took) ((?:\w+ ){1,3})apart => dismantle \1
  (?:take|took) apart => dismantle
  on the line$ => talking
  an hour and three quarters => 105 minutes
  (get|got) (?:over|across|down) to(?= the| \w+$) => \1 to
  eaves (drop\w*) => eaves\1
  such a thing => that
  (?:get|got) wind of => hear about
  an hour and a quarter => 75 minutes
  an hour and 3 quarters => 105 minutes
  set (?:off|out) (?:for )?home(?= from) => leave
  (?:we|i) (?:have got|have|got) (?:an?|\d+|one) \w+ who(?= saw you| puts you| places you| spotted you) => someone
  (?:up)?on completing => after finishing
  (?:make|made) (?:first )?contact with => contact
  (?:speak|spoke|talk|talked) (?:to|with) ((?:\w+ ){1,3})(?:on|by|over) (?:the )?(?:tele)?phone => called \1
  (?:make|made) (?:the |some )?(?:photos|pictures|photographs) of => photographed
  in (?:league|cahoots) with you => with you in the crime
  confided? in(?= him| her| \w+ about) => talk to
  (?:remain|remained|stay|stayed|keep|kept) (?:concealed|hidden) => hide
  ttyl|cya|gtg => goodbye
  (?:your )?place of (?:residence|abode) => your address
  (?:your )?place of (?:work|employment) => your workplace
  (?:your|my) (?:place|gaff|pad|digs|own (?:home|house|bed))|(?:at|to|round) yours => at home
  (?:tucked up )?in (?:your )?bed|(?:fast |sound )?asleep => sleeping
  (?:go|went|going|gone) to (?:bed|sleep) => sleep
  (did you(?: \w+ly| ever)?) (?:by|bye) => \1 buy
  no one => nobody
  any one => anyone
  (?<=\w 's )(?:contact |phone )?details => contact
  (?:in |having )?(?:any |some )?(?:money|financial|cash) (?:troubles?|problems?|worries|difficult\w+|issues?)|(?:short|strapped) (?:of|for|on) (?:money|cash)|hard up => owing
  (<wh> .*) , (?:do|would) you (?:know|reckon|think|say|remember|recall|suppose)$ => \1
  (?:place|placed|placing|put on|lay|laid) (?:a|the|your|that) (?:bet|wager) => bet
  (?:get|got) ready for => prepare
  getting ready for => preparing
  (?:take|took|have|had) a (?:\w+ )?look at => look at
  you inhabit => you live
  (?:had|have) (?:a )?rendez vous => met
  (?:say|said) goodbye to => left
  ^(?:pardon|sorry) , i (?:wanted|want) to say => i mean
  with (?:an |a )(?:accomplice|partner)$ => with someone
  (?:we|were) (?:are )?(?:all )?done(?: here)?$ => thank you
  ^4(?= what| why) => for
  night ?time => night
  (?:up)?on arrival(?: at| in)? => after you arrived at
  (?:walk|walked|came|come) in(?:to)?(?= there| the) => arrived at
  mind how you go => goodbye
  (?:a )?resident of => living in
  (?:place|placed|put in) an order(?: for)? => order
  (?:grease|greased) (\w+) 's palm => bribe \1
  (?:the )?(?:lore|dirt|scoop|skinny|lowdown|gen) on => about
  (?<=what )came(?= right| just| immediately) => happened
  (?:line|lined) up => find
  (<wh>) (?:, )?did you say$ => say that again
  at the (\d\d?) (?=of the|in the|oclock) => at \1
  the (?:outward|outbound)(?= \w) => the first
  the (?:outward|outbound) => the first one
  (?:the|that) return (?:journey|trip|leg|ride|drive)(?= \w) => the journey back
  (?:have|got|had) (?:any |some )?history => know each other
  ^been(?= to| at| in) => have you been
  (?:go|went) after(?= (?:our|the|that) (?:\w+ )?(?:driver|guy|man|courier|woman|boy|girl|guard|walker))(?<!where did you go after) => followed
  (?:are )?you (?:are )?the (?:bloke|guy|fellow|fella|chap|lad|lady|girl) (?:who|that) => you
  (?:on )?any (?:earlier|previous|later) day => on any other day
  (had|have) for (?:tucker|grub|lunch|dinner|breakfast|supper) => ate
  (?:up)?on(?= leaving| arriving| returning| reaching| finishing| hearing) => after
  it (?:is|was) ((?:\w+ ){1,3})i (?:wanted|meant|want|mean)$ => i meant \1
  (?:hang|hung) up(?: on)? => finish
  (?:come|came) to (?:be acquainted with|meet|know) => know
  (?:take|took) (?:receipt|delivery|possession|charge) of => receive
  (?<=you )on the road => travelling
  (?:^|(?<=no )|(?<=oh )|(?<=so ))(?:wait|hang on|hold on)(?= <wh>| \d| no| sorry| \w+day| i ) => wait ,
  (?:have|has) not got => do not have
  (?:town|city|country) of residence|home (?:address|town) => address
  (?:journey|travel|trip) time => duration of the journey
  (?:(?:up)?on|after) your arrival => after you arrived
  your arrival => you arrived
  your departure => you left
  (?:give|giving|gave|lend|lending|lent) you a hand => helping you
  (?:the|that) (?:minutes|second|instant)(?= you| he| she| it) => as soon as
  (?:skip|skipped|flee|fled|get out of|got out of) town => leave town
  ^(?:or )?(?:tell a lie|hang on|hold on|wait|actually no|no wait)$ => imean
  come(?= \d| half | quarter | \w+day| the \w+(?:th|st|nd|rd)| morning| evening| noon| midnight)(?<!you come)(?<!it come)(?<!y come) => on
  (?<=, )no$ => istrue
  a thing like that|something like that(?= worth| cost) => it
  (who|what|where|when|why|how) (?:is|was) it (?:that )?(?=you|he|she|mr|mrs|ms) => \1
  (?<!i )(?<!was )(?<!is )(?<!were )(?<!have )(?<!has )meant => i meant
  i (?:wanted|want) to say => i mean
  woke up|got up(?! to) => finished sleeping
  waking up => finishing sleeping
  (?:get|got) to (?:bed|sleep) => sleep
  the very(?= next| same| first| last) => the
  (<wh>(?: \w+)?) (?:would|do|did) you (?:say|reckon|think|suppose|guess|estimate)(?: that)?(?= (?:you|he|she|it|the|was|is)\b) => \1
  (\d\d?(?:th|st|nd|rd)?) mar => \1 march
  mar (\d\w*) => march \1
  sat(?= night| morning| afternoon| evening)|(?:(?<=on )|(?<=about )|(?<=summarise )|^)sat(?= ,|$| \d| morning| afternoon| evening| night| at \d) => saturday
  (?:(?<=on )|(?<=about )|^)sun(?= ,|$| \d| morning| afternoon| evening| night| at \d) => sunday
  (?<=who )is got|is got => has
  (?:have|has) got(?! you) => have
  (what|who|where|how)ever(?= did| were| was) => \1
  would(?= (?:\w+ly )?(?:\w+[^e]ed|paid|put|been|got|done|left|gone|had|bought|sold|taken|stolen|met|seen|made)\b) => had

  # Repair
  (?:<can> you )?(?:say|repeat|run) (?:that|it|this|yourself)(?: by me| past me)? (?:again|one more time|once more)|(?:<can> you )?repeat(?: (?:that|it|yourself|your (?:last )?answer|what you (?:just )?said|the (?:last )?\w+))?$ => sayagain
  ^(?:sorry )?(?:come again|say again|pardon(?: me)?(?! , )|(?:i )?beg your pardon(?! , \w)|you what|say what|one more time|once more|again|what was that(?: again)?|sorry what)$ => sayagain
  what did you (?:just )?say(?: just now| again)?$|i (?:did|could) not (?:quite )?(?:catch|hear|get|understand)(?: that| you| it)?$|i missed that|i do not (?:understand|follow|get it)$ => sayagain
  (?<!see )(?<!know )what (?:exactly )?(?:do |did )?you mean(?: by .*| exactly)?$|what (?:does|is) that (?:supposed to )?mean|^meaning(?: what)?$|^how do you mean$|(?:<can> you )?(?:clarify|rephrase|explain)(?: that| yourself)?$ => sayagain
  (?:are )?you (?:quite |absolutely |really |completely |totally )?(?:sure|certain|positive)(?: (?:about|of) (?:that|this|it))?$ => sayagain
  (?:i (?:meant|mean)(?: to say| to ask)?|i (?:was|am) (?:asking|talking|referring) (?:about|to)|i (?:said|asked about)|(?:let us|shall we) say|make (?:that|it)|(?:scratch|strike) that|correction|(?:no )?wait(?= ,| no| sorry)|or rather|my (?:bad|mistake)|i misspoke|oops|whoops|(?:sorry|apologies)(?= ,|$| i | not| no| \w+day| \d| on | at | the | from )|^(?:no|nah|nope)(?! (?:need|further|more|idea|way|one|problem))) => imean
  (?:what|how) about|same (?:question|thing) for|as for => whatabout

  # Asking for something to be told
  (?:(?:<can>|do) you|(?:perhaps|maybe) you <can>|are you able to|(?:if|whether) you <can>|are you in a position to) (?:not )?(?:possibly |perhaps |maybe |just |now )?(?:mind |care to |be able to |be so \w+ as to |be \w+ enough to |like to |want to )?(?=tell|say|explain|describ|walk|talk|tak\w+ (?:me|us)|run|go(?:ing)? (?:through|over)|giv\w+ (?:me|us)|stat|confirm|clarify|remind|let|help|recount|outline|account|shar|sum up|recap|brief|elaborat|identify|name|specify|summari|list|provid|indicat|fill) =>
  (?:i|we) (?:would |just |really |do )*(?:like|love|want|need|wanted|ask) you to|(?:^|(?<=you ))(?:mind|care to)(?= tell| explain| say)|why do not you(?= tell| walk)|go ahead and =>
  (?:walk|talk|take|run|guide|lead|taking|walking|talking|running) (?:me|us) (?:back )?(?:through|over)|(?:^|let us )(?:go|going|run) (?:back )?(?:through|over)|(?:give|giving) (?:me|us) (?:an?|the|your) (?:\w+ )?(?:rundown|run down|account|summary|overview|timeline|picture|story|version|lowdown|breakdown|recap|details)(?: (?:of|on|for|about))?|(?:fill me in|brief me|catch me up|bring me up to speed|update me|enlighten me)(?: on| about)?|^(?:give|provide)(?: me| us)? (?:an?|your) (?:\w+ )?(?:account|summary|description|timeline|overview|rundown)(?: of| for)?|paint me a picture of|lay out|break down => tell about
  ^(?:and |now |then |just )?(?:describe|describing|recount|outline|summari[sz]e|account for|elaborate on|detail|narrate|recap|sum up|set out) => tell about
  (?:(?:i|we) (?:would |just |really |still |do )*(?:like|love|want|need|wanted|have|am trying|am curious|am interested|be interested) to (?:know|ask(?: you)?|hear|understand|find out|establish|learn|confirm|check)|what i am \w+ing is|i (?:was|am) (?:just )?(?:wondering|curious|interested in)|i wonder(?:ed)?|(?:may|can|could|might) (?:i|we) (?:just |also )?(?:ask(?: you)?|have|know|get(?! you)|check|confirm|enquire|inquire)|let me (?:ask(?: you)?|know|have)|help (?:me|us) (?:to )?understand|(?:my|the) question is) => tell
  (?:tell|telling|remind|reminding|give|giving|inform|enlighten|say) (?:me|us|the (?:court|jury|tape|viewers|listeners|panel)|(?:our|my) \w+s)|help (?:me|us) (?:to )?(?:see|out|get)|be (?:so )?\w+ (?:enough|as) to(?= tell| explain| say| state)|(?:explain|explaining|say|confirm|describe) (?:to|for) (?:me|us)|^(?:and |now |then |just )?(?:explain|explaining|state|stating|say|confirm|clarify|specify|indicate|identify|provide|list|share|name(?= the| your| every| all| any))(?= \w) => tell
  (?:(?:<do>|<can>) )?you (?:happen to |still |by now )?(?:remember|recall|recollect)(?= <wh>| if| whether| the| your| his| her) => tell
  (?:(?:do|would) )you (?:happen to |even |actually )?(?:know|have any idea)(?= <wh>| if| whether)|(?:have you |got )?any idea(?= <wh>| if) => tell
  (?:do|can) you (?:remember|recall|admit(?: to)?|deny|confess to)(?= \w+ing) => were you
  what (?:<can>|do) (?:you|we) (?:tell|know|remember|recall|say)(?: about| of)|(?:do )?you know (?:anything|something|much) about|what is the (?:story|deal) (?:with|behind|on)|let us (?:talk about|discuss)|tell (?:more|something|everything|all|anything)(?: you know)? (?:about|of|on) => tell about
  ^(?:tell (?:more|everything|about (?:it|that))|go on|carry on|continue|keep (?:going|talking))$ => tell about that
  tell about (?=<wh>) => tell
  tell (?:yourself|who you are|about who you are)|who (?:are you|am i (?:talking|speaking) (?:to|with))$|what (?:are you called|do (?:they|people) call you|(?:should|shall|do) i call you) => what is your name
  (?:what|how) (?:is|was) (he|she|it) (?:called|named) => what name \1
  ^(?:i )?(?:direct|draw|turn) (?:your attention |now )?to|turning (?:now )?to|(?:let us |going |moving )(?:go |move |turn |come |get )?(?:back |on )?to(?= \w+day| the \w+(?:th|st|nd|rd))|think back to|cast your mind back to =>

  # Tags and frames around a claim
  ^(?:is|was) (?:that|this|it)(?: not)? (?:right|correct|true|so|the case|accurate|fair|a fact)$|^(?:that |is )?(?:right|correct|true|yes|yeah|eh|huh|innit|agreed)$|(?:it |this |that )?is (?:it )?(?:the )?truth$|am i (?:right|wrong|correct)$|admit it|do not deny it|true or false|innit$ => istrue
  (?<=\w )(?<!all )(?<!is )(?:right|correct|yeah|is that (?:right|correct|true))$ => istrue
  (?:is it(?: not)?|would it(?: not)? be|am i) (?:\w+ly )?(?:true|correct|right|fair|accurate|the case|a fact|safe)(?: to (?:say|assume|think)| in \w+ing)?(?: that)?|(?:do|would|will) you (?:admit|deny|accept|agree|confirm|dispute|say)(?: that)?(?= you| the| he| she| it)|i put it to you that|tell that|admit(?: that)?(?= you)|i take it => tell if
  (?:was|is) it you (?:who|that)|(?:were|are) you the (?:one|person|man|woman) (?:who|that) => did you
  it was you (?:who|that)|you (?:were|are) the (?:one|person|man|woman) (?:who|that) => you
  (?:was|is) it ((?:\w+ ){1,3})(?:who|that) => did \1
  you (?:were|have been|got) (?:seen|spotted|observed|noticed|filmed|caught|recorded|photographed)(?: on (?:camera|tape|video|cctv))? => you were
  (?<!what )(?<!where )(?<!who )(?<!why )(?<!how )(?<!when )(?<=\w )(?<!did )(?:saw|seen|spotted|noticed|observed|filmed|caught|places?|puts?|placed|shows?|showed|has|have|have got|got|clocked|remembers|recognised|identified) you(?: on (?:camera|tape|video|cctv|film))?(?= (?:at|in|near|with|outside|inside|on|by|there|around|\w+ing)) => , you were

  # Question words
  (<wh>) (?:exactly|precisely|specifically|roughly|approximately|actually|then|ever|about(?= did| was| were)) => \1
  (?:for|to) (?:what|which) (?:reason|purpose|end|motive)|(?<!ing )for (?:why|what)(?= did| you| were|$)|what (?=.* in aid of)|how come|^what for|with what (?:aim|purpose|intent\w*|goal|object\w*)|on what grounds => why
  what (?:made|drove|led|possessed|prompted|caused|motivated|compelled|pushed) you(?: to)? => why did you
  what (?:brought|took|brings) you => why did you go
  (?<!at )what (?:<be> )?(?:<your> )?(?:\w+ )?(?:reason|motive|purpose|motivation|aim|goal|intention|point|idea|objective|object(?= of))s?(?: (?:for|of|behind|in|that|why))? => why
  (?:tell|^) ?(?:and )?(?:(?:<your>|any) )?(?:special |particular )?(?:reason|motive|purpose|motivation)s?(?: (?:for|of|behind|why))? => why
  what (?:<be> you|did you) (?:hop\w+|try\w*|want\w*|expect\w*|aim\w*|look\w*|intend\w*|mean\w*) to (?:achieve|gain|accomplish|get(?: out of (?:it|that))?(?! out)|find(?: out)?|learn|know)(?: by| with| in)? => why
  what (?:<be> you|did you) (?:(?:hop\w+|try\w*|want\w*) to get out of|(?:want|need) (?:from|with|out of)) => why were you with
  what (?:business|reason) (?:did you have|had you)|what <be> your business => why were you
  what <be> you after$ => why
  in aid of =>
  since when|from when|as of when => when
  (?:(?:what <be> )?your |^)next (?:move|step|action)s?|what was the next (?:move|step) => what did you do afterthat
  (?:(?:what|where) <be> )?(?:your |^)next (?:stop|port of call|destination) => where did you go afterthat
  (?:(?:what <be> )?your |^)first (?:move|step) => what did you do first
  ^(?:your |the )?destination$|^(?:and )?where to$|^(?:and )?to where$|^going where$ => where did you go
  ^(?:total )?time spent => howlong were you
  ^(?:and )?(?:using|with)(?: what)?$|^(?:weapon|tool|method|means)s?(?: used)?$ => how
  ^(?:means|mode|method) of (?:transport|travel)\w*|^transport\w* => how did you go
  ^(?:any )?(?:company|accomplices?|witnesses)$ => who with
  ^(?:activity|doing|up to what)$ => doing what
  ^(?:date|day|time|hour)(?: and (?:date|day|time|hour))?(?: of|$) => when
  how many time(?= it| did| you) => howlong
  howmany time(?= it| did| you) => howlong
  how (?:were you|was your \w+) (?:occupied|engaged|employed) => what were you doing
  what (?:is|was) the nature of(?! your) => tell about
  how many (?:trips|visits) (?:did you (?:make|pay) )? => how often did you go
  ^any (?:contact|dealings|interaction|communication) with|(?:did you have|have you had|was there) (?:any )?(?:\w+ )?(?:contact|dealings|interaction|communication|business) with => did you deal with
  (?<=tell about )your (?:dealings|interactions?|encounters?|involvement|business) with => what happened with
  what ((?:<do>|<be>) (?!.*\b(?:wait|look|pay|paid|search|ask|sell|sold|shop)\w*)(?:(?!,).)+) for$ => why \1
  (?:until|to|up to|up until) (?:what|which) (?:time|hour|point)|(?:until|up until) when => untilwhen
  (?:(?:at|on|in|from|since|around|about|by|during) )?(?:what|which) (?:exact |precise |specific |other )?(?:times?|hours?|days?|dates?|nights?|mornings?|evenings?|point|moment|occasions?)(?: (?:of|in) (?:the )?(?:day|night|week|morning|evening|month))?(?: and (?:at )?(?:what )?(?:time|date|day|hour))?|how (?:late|early|soon) => when
  (?:for )?how (?:long|much time|many (?:hours?|minutes|days|time))(?! ago)(?: a time)?(?: for)?|(?:for )?what (?:length|period|amount) of time|(?:for )?what duration|(?:what <be> |tell |^)(?:the )?(?:total )?(?:duration|length)(?: of)? => howlong
  how long ago|(?:^|tell )(?:the )?(?:exact )?(?:time|date|day)(?: and (?:time|date))?(?:$| of| that)|what <be> the (?:\w+ )?(?:time|date|day)(?: and (?:time|date))?(?: of| that)? => when
  (?:on )?how (?:many (?:\w+ )?(?:times|occasions)|often|frequently)|(?:the )?number of times => howoften
  how many => howmany
  how far(?: away)?(?: <be> it)? => what distance
  how old => what age
  how much (?:money )?(?=.*\b(?:worth|valued?)\b)|how (?:valuable|expensive)(?= ) => what value
  how much (?:money )?(?=do you owe) => what
  how much(?: money| cash)?|what (?:price|sum|amount) => what price
  (?:by|through) (?:what|which) (?:means|method|route|mode)(?: of \w+)?|in (?:what|which) (?:way|manner)|(?:by |with )?(?:what|which) (?:kind of |sort of |form of |mode of |means of )?transport\w* => how
  (?:(?:at|in|to) )?(?:what|which) (?:exact )?(?:place|location|spot|premises|establishment|venue|part of town)s?|(?<!at )(?<!in )(?<!to )(?<!from )(?:(?:what <be> )?<your> |^(?:exact )?)(?:whereabouts|location|position)(?: of)?|whereabouts|where (?:to|at|abouts)(?= did|$) => where
  (?:what|which) (?:person|people|man|woman|individual)s?|which (?:one )?of (?:them|the 2|those 2|your \w+)|what <be> the names? of the (?:person|man|woman|guy|individual)(?: who| that)? => who
  in whose company|whose company => who with
  (?:in )?(?:what|which) activit(?:y|ies) <be> you (?:engaged|involved)(?: in)?|how (?:did you|you|have you) (?:spend|spent|pass|passed|occupy|fill)(?: your(?:self| time)| the time)? => what did you do
  (?:what <be> )?your (?:movements|activities|actions|activity|doings|schedule|routine) => what did you do
  (?:get|got|getting|been) up to|(?<!, )up to(?! \d| (?:the|his|her|him))(?<!\w up to) => doing
  (?<!put )(you(?: \w+)?) up to(?! \d) => \1 doing
  (what (?:were you|you were|you was|was you|did you|you)) (?:making|make|made)(?= there| at| in| on| after|$) => \1 doing
  what (?:<be> |)(?:going on|went (?:on|down)|took place|occurred|transpired|came(?= next| after| before)) => what happened
  what (?:is|was|are) (?:the nature of )?(?:your|the) (?:\w+ )?(?:relationship|relation|connection|dealings|association|link)s?(?: (?:with|to|between you and))?|how (?:<be> you (?:2 )?(?:related|connected|acquainted)(?: to| with)?|(?:well )?(?:(?:do|did) )?you (?:2 )?(?:come to |get to )?know(?= (?!that|about|we|they|i |there|he was|she was|the \w+ (?:was|would|had)|it|where|when|what))|would you describe your relationship(?: with)?) => what relationship with
  (?:what|who) is (?!.*worth)((?:\w+ ){1,3})(?:to|for) you|(\w+) is what (?:to|for) you => what relationship with \1\2
  (?:what|how) (?:(?:do|does|did) )?((?:\w+ ){1,3})(?:do|does|make|makes|earn|earns) (?:for (?:a )?(?:living|work|job|money|crust)|(?:a|your|his|her) (?:living|money|crust))|what (?:do|does) ((?:\w+ ){1,3})do(?=$| and) => what job \1\2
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
  (?:was|were) (?:there )?(?:anyone|someone)(?: else)? (?:there |present )?with you|(?:did you have|had you|have you got|with) (?:any |some )?(?:company|help)|(?:<can> anyone|(?:is there )?anyone (?:who|that) <can>) (?:confirm|vouch for|verify|corroborate|back up|back)(?: that| this| you| it)?(?: up)?|^any witnesses => were you with anyone
  who (?:<can> )?(?:confirm|vouch for|verify|corroborate)(?: that| this| you| it)?|who <be> your (?:accomplice|partner in crime|lookout)s? => who were you with
  in on (?:it|this|that)|mixed up in|involved (?:in|with)|(?:have|had) (?:anything|something) to do with|responsible for => involved

  # Words with a fixed sense
  (?:all )?(?:on your own(?!(?! (?:at|in|on|when|while|or|and|there|then|that|the|all|istrue|did|were|to|for|\w+day)\b) \w)|by yourself|by your lonesome|single handed(?:ly)?|solo|unaccompanied)|just you$ => alone
  (?:any|some|another|any other|some other) (?:other )?(?:person|people|individual|party|man|woman|guy|bloke)|a (?:man|woman|guy|bloke|person|gentleman|lady)(?! (?:called|named|by|who)) => someone
  (?:(?:a|an|the|any|some) \w+|anyone|someone) (?:called|named|known as|by the name(?: of)?) =>
  prior to|previous to|ahead of|in advance of|leading up to|earlier than => before
  subsequent to|later than|(?<!were )(?<!you )(?<!or )(?<!the )(?<!been )(?<!ly )following(?= (?:that|this|the|your))|(?<=immediately )following|(?<=directly )following => after
  as soon as|the moment|(?<!than )once(?= you| the| it| he| she| that)|upon(?= \w+ing| your) => after
  whilst|at the (?:same )?time (?:that|when|of|as)|at the time(?= you| the| he| she)|in the course of|during|by the time => while
  (?:at|on|during|while|for) (?:that|this|the|said) (?:particular |material |relevant )?(?:time|point|moment|occasion|stage|hour|period)|that time|back then|meanwhile|at that(?= *$) => thattime
  (?:the )?(?:whole|entire|entirety of|whole of|all of the|rest of the)(?: the)? time|all (?:the|that) time|all along|(?:for )?the (?:entirety|whole|duration) of|throughout|(?:the )?(?:whole|entire)|all(?= day| night| morning| evening| afternoon| \w+day| of \w+day) => whole
  (?:other than|apart from|aside from|except for|except|in addition to|as well as) => besides
  (?:more than once|twice) => howoften
  each other|one another|the 2 of you|you (?:2(?! hours| days| minutes| nights)|both|guys|lot)|both of you => you together
  at gunpoint => with a gun
  at knifepoint => with a knife
  on foot => walking
  did ((?:\w+ ){1,2})help you(?: to)?(?= (?!with|in|at|on|there|out|istrue)\w) => were you with \1 while you
  ((?:\w+ ){1,2})did not help you(?: to)?(?= (?!with|in|at|on|there|out|istrue)\w) => you were with \1 while you
  (?:on |at )?(?:any|some) other (?:days?|times?|occasions?|nights?)|(?:on )?another (?:day|occasion) => otherday
  (?:(?:did|was) )?(anyone|someone) help(?:ed|ing)? you(?: to)?(?= (?!with|in|at|on|there|out)\w) => were you with \1 while you
  (?:was )?(anyone|someone) helping you => were you with \1
  who help(?:ed)? you(?: to)?(?= (?!with|in|at|on|there|out|find|get)\w) => who were you with while you
  (?:what|which \w+) (?:\w+ly )?preceded => what happened before
  (?:what|which \w+) (?:\w+ly )?followed => what happened after
  let (him|her|them|the \w+(?: \w+)?) go => finished with \1
  (?:period|spell|stretch) of =>
  (?:coming|came|come) from where|where (?:were you|had you|did you) (?:coming|come) from => where were you beforethat
  (?:am or pm|pm or am) => morning or evening or afternoon
  the same thing|the same(?= on| the| that| again|$) => that
  (?:anything|something) to (?:say|tell|add) (?:about|on) => tell about
  (?:is there )?anyone you would call an? => do you have any
  (?:walk|walked|come|came|make|made|leave|left|get|got) (?:out|away|off)(?: of| from)? ((?:\w+ ){0,3})with$ => take from \1
  out of the way|loose$ =>
  (?:did )?((?:(?!,).)+) (?:precede or follow|follow or precede|come before or after|happen before or after) => was \1 before or after
  (?:when|after|while) you (?:were|had|was|got) (?:done|finished|through|knocked off)(?: with)?(?: there)?(?= ,|$) => afterthat
  (?:when|after|while) you (?:were |had |was |got )?(?:done|finished|through|knocked off)(?= \w+ing) => after
  (?:when|after|while) you (?:were|had|was|got) (?:done|finished|through|knocked off) => after you finished
  (?:when|after) ((?:\w+ ){1,3})(?:was|were) (?:over|done|finished) => after \1
  (?:were|was) you (?:armed|carrying$|packing$) => did you have a weapon
  you were armed => you had a weapon
  ((?:\w+ ){1,3})(?:is|was)(?: not| still)* in your possession => do you still have \1
  (?:is|was|does) ((?:\w+ ){1,3}?)(?:still |remain )?in your possession => do you have \1
  did ((?:\w+ ){1,3})change hands => was \1 sold
  (?:clap|lay|set|clapped|laid) eyes on => see
  (?:keep|kept|had|have) ((?:\w+ ){1,3})under (?:observation|surveillance|watch) => watched \1
  (?:put|set|start|started|light|lit) (?:a |the )?(?:fire|light|match) (?:to|at|in) => burned
  (?:take|took) ((?:\w+ ){1,3})off your hands => bought \1
  (?:in the employ of|employed by|on the payroll of) => working for
  (?<!not )(?:wake|get) up(?! to)|get out of bed => finish sleeping
  indebted(?: to)?|in debt(?: to)? => owing
  ^(?:and |whatabout )?(?:on )?(?:the (?:way|journey|trip) back|the return(?: journey| trip| leg)?|(?:coming|getting|going) back)$ => back
  take yourself off|took yourself off => go
  any more => anymore
  hello there => hello
  (?:get|make it) (?:back )?(?=home|there) => arrive
  (?:got|made it) (?:back )?(?=home|there) => arrived
  getting (?:back )?(?=home|there) => arriving
  (?:go|went) after(?= him| her| them) => followed
  (?<=was )(?:on|at) the other end(?: of the \w+)? => with you
  at the other end => there
  (?:get|got|make|made|force|forced|persuade|persuaded) ((?:\w+ ){1,3}?)(?:to )?(?:talk|speak|cooperate|answer|spill) => interrogate \1
  set you back|go for$|went for$ => cost
  (?:get|got|lay|laid) your hands on|come into possession of|came into possession of => obtain
  (?:are|were) you (?:acquainted|familiar) with(?: one)? => do you know
  (?:hear|heard) of|ever (?:hear|heard) about => know
  (?:happen|happened|manage|managed|decide|decided|choose|chose|need|needed|have|had|want|wanted|proceed|proceeded|go on|went on|come|bother|bothered|dare|dared|(?<!what you )used|have the \w+|had the \w+|intend|intended|able|feel the need|try|tried|trying|attempt|attempted) to(?= (?!the|a|your|his|her|him|it|that|you)\w+(?<!town))(?<!happened to)(?<!happen to)(?<!come to) =>
  (you(?: \w+ly)?) (?:happen to|end up|ended up|wind up|wound up|go and|went and|go about|keep on|carry on) => \1
  (?<=go )from there$|^(?:and )?from there|from then on|after which|and then$|later on|after (?:that|this)<alone>|afterwards?|thereafter|subsequently|since then => afterthat
  before (?:that|then|this)<alone>|beforehand|previously|earlier on|in advance => beforethat
  then what(?: happened)?|what then|what next => what happened afterthat
  ^(?:and )?then (?=where did you (?:go|head)|what did you do|what happened|who did you (?:meet|see)) => afterthat
  \A(?:and )?then$ => afterthat
  (did you (?:go|do|head)|happened) then => \1 afterthat
  ((?:were you|you were|was he|was she)(?: doing| with| at)?) then$ => \1 thattime
  (?:the )?time (?=beforethat|afterthat|before$|after$) => again
