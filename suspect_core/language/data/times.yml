# The parts that times are made of, tried in this order. Patterns are as in idioms.yml; each named
# group sets the field of that name in a Point (language/times.py), and what follows => sets others.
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
  stop => (?=$| (?:at|in|on|of|and|or|to|from|between|around|about|before|after|until|did|were|was|you|wh\w+|how\w*|istrue|imean|too|then|as|with|for|\d\S*|morning|afternoon|evening|night)\b)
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
  (?:(?<=on )|(?<=of )|(?<=day )|(?<=imean )|(?<=or ))the (?P<day>first|second|third)<stop> =>
  (?:(?<=and )|(?<=whatabout )|^)the (?P<day>third)<stop> =>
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
  (?:the )?(?:day|<part>) (?:after|afterthat) => step 1
  (?:the )?(?:day|<part>) (?:before|beforethat) => step -1
  (?P<later><count>) days? (?:later|after|afterthat) =>
  (?P<sooner><count>) days? (?:earlier|before|beforethat) =>
  (?:that|the same|that same|same|this) (?:day|date|<part>) => step 0
  the day(?= of| you| that you) => step 0
  (?:at )?(?:the |that )?same (?:time|hour) => same 1
  <span> (?:later|after|afterthat|on) => sign 1
  <span> (?:earlier|before|beforethat) => sign -1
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
  (?<=at )(?P<hour>[01]?\d|2[0-3])(?P<minute>[0-5]\d)<unit> =>
  (?P<hour><h>)<half> =>
  (?P<hour><h>) (?:oclock|ish) =>
  (?<=imean )(?P<half>am|pm)$ =>
  (?:(?<=at )|(?<=around )|(?<=about )|(?<=by )|(?<=between )|(?<=from )|(?<=until )|(?<=before )|(?<=after )|(?<=and )|(?<=to )|(?<=or )|(?<=like )|(?<=imean )|(?<=since )|(?<=§ )|^)(?P<hour><h>)(?! what)(?:<stop>|(?= §| last| that| this| the)) =>
  (?:the )?(?:(?:late|early) (?=afternoon|evening|night))?<part> =>
  (?:(?:in|over|while|for) )?(?:(?:the|these|those) )?(?:(?:this|that|last|past|previous|whole) )+(?:few |couple of |\d+ )?(?:week|days)|(?:these|those) (?:few |\d+ )?days|the week|lately => period 1
  (?:(?<=in )|(?<=on )|(?<=last ))(?P<month><month>)<year> =>
  in (?P<year>(?:19|20)\d\d) =>
  (?:(?:last|the|this|that) )?weekend => weekday saturday, days 2
  last (?:month|year) => shift -60
