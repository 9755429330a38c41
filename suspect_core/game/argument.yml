# How the ending grades the case that the player has made.
score: 'Your case makes {made} of {points} points.'
story: 'What really happened: {story}'
own words: '"{answer}"'

how right: 'You were right about how it was done: {answer}.'
how wrong: 'You were wrong about how it was done. It was {answer}.'
how missing: 'You did not show how it was done. It was {answer}.'
why right: 'You were right about why: {answer}.'
why wrong: 'You were wrong about why. It was {answer}.'
why missing: 'You did not show why. It was {answer}.'

evidence right charge: The evidence that you cited proves the charge.
evidence padded charge: The proof is in what you cited, but it is buried.
evidence short charge: The evidence that you cited points the right way, but is not enough by itself.
evidence wrong charge: The evidence that you cited does not support the charge.
evidence missing charge: You cited no evidence.
evidence right release: The evidence that you cited supports the release.
evidence padded release: The grounds for a release are in what you cited, but they are buried.
evidence wrong release: The evidence that you cited does not support a release.
evidence missing release: You cited no evidence.
beside the point: 'You could have left out {items}.'
