# The parts that times are made of, tried in this order. Each is a regular expression over whole
# words, with <parts> written out. A named group sets the field of that name in a Point
# (english/times.py), and what follows => sets others.
parts: |
  month => (?:january|february|march|april|may|june|july|august|september|october|november|december)
  weekday => (?:monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  nth => (?:\d\d?(?:st|nd|rd|th)|first|second|third)
  year => (?:(?: ,| of)? (?P<year>\d{4}|20 \d\d)(?! hours))?
  h => (?:[01]?\d|2[0-4]|one)
  half => (?: oclock)?(?: ish)?(?: (?P<half>am|pm))
  count => (?:\d+|one|an?|a couple(?: of)?|a few)
  span => (?P<amount>half an hour|(?:a )?quarter of an hour|(?:\d+|one|an?|a couple(?: of)?|a few)(?: and a half)? (?:hours?|minutes)(?: and (?:a half|\d+ minutes))?)
  part => (?P<part>early hours(?: of the morning)?|small hours|middle of the night|early morning|dawn|sunrise|breakfast time|morning|lunch ?time|daytime|afternoon|teatime|dinner ?time|dusk|evening|night|overnight)s?
  stop => (?=$| (?:at|in|on|of|and|or|to|from|between|around|about|before|after|until|did|were|was|you|wh\w+|how\w*|too|then|as|with|for|\d\S*|morning|afternoon|evening|night)\b)
  unit => (?! (?:hours?|minutes|days?|weeks?|months?|years?|times|euros?|dollars?|pounds?|quid|people|men|of|percent)\b)

days: today, yesterday, tonight, tomorrow, noon, midday, midnight, weekend, quarter, half, earlier, previous, following

rules: |
  (?P<day>\d\d?)[/.-](?P<month>\d\d?)[/.-](?P<year>\d{4}|\d\d) =>
  (?P<day>\d\d?)/(?P<month>\d\d?) =>
  (?P<hour>[01]\d|2[0-3])(?P<minute>[0-5]\d) hours =>
  (?<=at )(?P<hour>1[3-9]|2[0-3]) hours =>
  (?:the )?(?:day )?(?P<day><nth>|(?<!at )\d\d?)(?: day)? (?:of )?(?P<month><month>)(?! (?:the )?\d\d?(?:st|nd|rd|th))(?! (?:i|we)\b)<year> =>
  (?P<month><month>) (?:the )?(?P<day><nth>|\d\d?(?! (?:am|pm|oclock)))<year> =>
  (?:the )?day (?P<day>\d\d?)(?! (?:am|pm|oclock|hours?|minutes)) =>
  (?:the )?(?P<day>\d\d?(?:st|nd|rd|th))(?! (?:time|one|trip|visit|floor|ticket|meeting)) =>
  (?:(?<=on )|(?<=of )|(?<=day )|(?<=or ))the (?P<day>first|second|third)<stop> =>
  (?:(?<=and )|^)the (?P<day>third)<stop> =>
  (?P<weeks><count>) weeks? (?:ago|back|last)(?: on| last)? (?P<weekday><weekday>) =>
  (?P<weekday><weekday>)(?: ,)? (?P<weeks><count>) weeks? (?:ago|back) =>
  (?:the )?(?P<weekday><weekday>) before last => weeks 1
  (?P<weeks><count>) weeks? (?:ago|back) =>
  (?:(?:last|this|(?<!was )(?<!is )that|past) )?(?P<weekday><weekday>)s? =>
  (?:the )?day before yesterday => shift -2
  (?:the )?night before last => shift -2, part night
  (?P<ago><count>) days ago =>
  yesterday => shift -1
  last <part> => shift -1
  (?<!that )this <part> => shift 0
  tonight => shift 0, part night
  today => shift 0
  tomorrow => shift 1
  (?:the )?(?:next|following) (?:day|<part>) => step 1
  (?:the )?(?:previous|preceding|prior) (?:day|<part>) => step -1
  (?:the )?(?:day|<part>) after(?: that)? => step 1
  (?:the )?(?:day|<part>) before(?: that)? => step -1
  (?P<later><count>) days? (?:later|after(?: that)?) =>
  (?P<sooner><count>) days? (?:earlier|before(?: that)?) =>
  (?:that|the same|that same|same|this) (?:day|date|<part>) => step 0
  (?:all|the whole|the rest of the|the rest of your|your) day => step 0
  the day(?= of| you| that you) => step 0
  (?:at )?(?:the |that )?same (?:time|hour) => same 1
  <span> (?:later|after(?: that)?|on) => sign 1
  <span> (?:earlier|before(?: that)?) => sign -1
  (?:for |about |around )*<span> => lasting 1
  (?:a )?quarter (?:past|after) (?P<hour><h>|noon|midnight)<half>? => minute 15
  (?:a )?quarter (?:to|before|of) (?P<hour><h>|noon|midnight)<half>? => minute -15
  half (?:past )?(?P<hour><h>|noon|midnight)<half>? => minute 30
  (?P<minute>\d\d?) past (?P<hour><h>|noon|midnight)<half>? =>
  (?P<minute>5|10|20|25) after (?P<hour><h>|noon|midnight)<half>? =>
  (?<!from )(?<!between )(?P<short>5|10|20|25) to (?P<hour>\d|1[0-2]|one|noon|midnight)(?! (?:am|pm))(?!:) =>
  (?:12 )?(?P<hour>noon|midday|midnight) =>
  (?P<hour><h>)[:.](?P<minute>[0-5]\d)(?::\d\d)?<half>?(?: hours)? =>
  (?P<hour><h>) (?P<minute>[0-5]\d)<half>?<unit> =>
  (?P<hour>[01]?\d|2[0-3])(?P<minute>[0-5]\d)(?:<half>| hours) =>
  (?<!in )(?P<hour>[01]?\d|2[0-3])(?P<minute>[0-5]\d)<unit> =>
  (?P<hour><h>)<half> =>
  (?P<hour><h>) (?:oclock|ish) =>
  (?:(?<=at )|(?<=around )|(?<=about )|(?<=by )|(?<=between )|(?<=from )|(?<=until )|(?<=before )|(?<=after )|(?<=and )|(?<=to )|(?<=or )|(?<=like )|(?<=since )|(?<=§ )|^)(?P<hour><h>)(?! what)(?:<stop>|(?= §| last| that| this| the)) =>
  (?<=§ )breakfast => part sunrise
  (?<=§ )lunch => part lunchtime
  (?:the )?(?:(?:late|early) (?=afternoon|evening|night))?<part> =>
  (?:(?:in|over|while|for) )?(?:(?:the|these|those) )?(?:(?:this|that|last|past|previous|whole) )+(?:few |couple of |\d+ )?(?:weeks?|days|months)|(?:these|those) (?:few |\d+ )?days|(?:the|your|all)(?: whole)? week|lately => period 1
  (?:(?<=in )|(?<=on )|(?<=last ))(?P<month><month>)<year> =>
  in (?P<year>(?:19|20)\d\d) =>
  (?:(?:last|the|this|that) )?weekend => weekday saturday, days 2
  last (?:month|year) => shift -60

# Words that tie a question to an event or to the time under discussion.
links:
  before: before, beforehand, earlier, prior, previously, leading
  after: after, afterwards, afterward, next, later, since, following, subsequently, once, thereafter
  rest: rest, remainder
  until: until
  while: while, whilst, during, when, as, point, stage, time, moment, meanwhile, throughout
  then: then
  now: now, currently, nowadays, still, presently, anymore
  habit: usually, normally, often, always, every, generally, regularly, ever, ago, years, past
