"""The starter model, and the llama-server that is built for this processor to serve it."""
