"""The club's part of the HTTP API."""

from fastapi import APIRouter

router = APIRouter()
