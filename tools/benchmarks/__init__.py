"""The measurements that docs/performance.md and docs/coach.md report."""
