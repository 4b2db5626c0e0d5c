# A virtualenv, first on PATH. BASE is system.Dockerfile's image.
ARG BASE
FROM ${BASE}
ENV VIRTUAL_ENV=/opt/venv PATH=/opt/venv/bin:$PATH
RUN /usr/bin/python3 -m venv /opt/venv && furnish
