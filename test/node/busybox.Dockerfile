# Stands in for the public image of that name. It only sleeps by default, so it holds Pods' sandboxes too.
FROM scratch
COPY busybox /bin/busybox
RUN ["/bin/busybox", "sh", "-c", "/bin/busybox --install -s /bin && /bin/mkdir -m 1777 /tmp"]
CMD ["/bin/sleep", "inf"]
