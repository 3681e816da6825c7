apiVersion: apps/v1
kind: Deployment
metadata:
  name: hitbox
spec:
  selector:
    matchLabels: { app: hitbox }
  template:
    metadata:
      labels: { app: hitbox }
    spec:
      # Otherwise the Service below would set HITBOX_PORT to a URL.
      enableServiceLinks: false
      # The drain delay, the shutdown timeout and some room.
      terminationGracePeriodSeconds: 35
      containers:
        - name: hitbox
          # Build the Dockerfile, push the image to your registry, and name it here.
          image: hitbox-server:1.0.0
          ports:
            - { name: http, containerPort: 3000 }
          env:
            - { name: HITBOX_WORKERS, value: "2" }
            - { name: HITBOX_DRAIN_DELAY, value: "5000" }
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /health, port: http }
          readinessProbe:
            httpGet: { path: /ready, port: http }
            periodSeconds: 2
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 3Gi }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
---
apiVersion: v1
kind: Service
metadata:
  name: hitbox
spec:
  selector: { app: hitbox }
  ports:
    - { port: 80, targetPort: http }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: hitbox
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: hitbox }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
