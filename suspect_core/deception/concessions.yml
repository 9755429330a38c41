# What he says round a change of story. His voice supplies the first sentence when he is caught.

# Before an account that no claim of his stands against. He has just made the first kind up.
fitting:
  - There's a simple explanation for that.
  - I can explain that.
  - That isn't what it looks like.
granting:
  - I don't deny it.
  - That's no secret.
  - I've never hidden that.
agreeing:
  - I don't deny it.
  - That's true enough.
owning:
  - I won't deny it.
  - I can hardly deny that.
  - Since you know, I'll admit it.
# Before he puts an honest mistake right.
mistaken:
  - Then I had it wrong, and I'm sorry. I'd have sworn to it.
  - I was so sure, too. I must have been mistaken.
not the only time: That wasn't the only time.

not there: I wasn't {there}.
not there throughout:
  - I wasn't {there} the whole time.
  - I wasn't {there} all that time.
taking back: I take back what I told you about it.
playing down:
  - I was {there}, but I {deed}.
  - I was {there}, yes, but I {deed}.
playing down there:
  - I did {deed}, but that's all.
  - I did {deed}. That's all it was.

seen before:
  - I don't dispute it, and I've told you my side.
  - Yes, I know what it shows. I've given you my answer.
