"""The room itself: people, rights, chat and the AI. It knows no transport and draws nothing."""
