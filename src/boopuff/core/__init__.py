"""What every game shares. Imports point down: library, spec, graphics, engine, parsing, errors."""
