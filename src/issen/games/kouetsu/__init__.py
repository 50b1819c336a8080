"""Kouetsu-gunki: Takeda and Uesugi fight over Shinano. A reconstruction."""
