# Debian's own Python, which is marked as externally managed.
ARG BASE
FROM ${BASE}
RUN apt-get update && apt-get install -y --no-install-recommends python3-pip python3-venv && \
    rm -rf /var/cache/apt /var/lib/apt/lists && useradd --create-home --uid 1000 trainer
COPY furnish make-wheel /usr/local/bin/
ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin PYTHONPATH=/opt/vendor
RUN furnish
