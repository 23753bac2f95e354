"""What an operator needs: start-up, the server, backups, logs and the move to PostgreSQL."""
