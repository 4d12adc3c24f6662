"""What a room's journals become: a transcript, a cast, or a page that replays them."""
