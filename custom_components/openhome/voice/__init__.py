"""Voice: the parser, the intents that it names, and the routes that bring sentences to them."""
