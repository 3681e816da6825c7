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
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: hitbox
          # Build the Dockerfile, push the image to your registry, and name it here.
          image: hitbox-server:2.0.0
          ports:
            - { name: http, containerPort: 3000 }
          env:
            # Without a CPU limit, Hitbox would start a process for each core of the node.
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
            # What two workers need for large requests, and for the costliest. See "Memory" in docs/operations.md.
            requests: { cpu: "2", memory: 2500M }
            limits: { memory: 4500M }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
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
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hitbox
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: hitbox }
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
