"""The room itself: people, rights, floor, chat and the AI. It knows no transport and draws nothing."""
