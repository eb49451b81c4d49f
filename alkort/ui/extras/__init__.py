"""The panels around the game: records, links, statistics, stored data, embedding and the score keeper."""
