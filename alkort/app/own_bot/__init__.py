"""Somebody's own bot at the table. It runs in a worker, which static/js/bot-page.js starts."""
