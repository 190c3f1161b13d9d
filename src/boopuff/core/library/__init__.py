"""What `import boopuff` offers: `Game`, and sampling a game from its public history."""
