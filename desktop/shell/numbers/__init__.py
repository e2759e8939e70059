"""The numbers: what the games do over many plays."""
