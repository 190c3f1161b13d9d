"""Reading what people type or save: words, values and options."""
