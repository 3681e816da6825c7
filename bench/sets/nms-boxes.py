"""OpenCV's side of the race. Reads the boxes from the first line, and runs NMSBoxes once for each further line."""

import json
import sys
import time

import cv2
import numpy

request = json.loads(sys.stdin.readline())
boxes = numpy.array([item["bbox"] for item in request["rects"]], dtype=numpy.float64)
scores = numpy.array([item["score"] for item in request["rects"]], dtype=numpy.float32)

for _ in sys.stdin:
    start = time.perf_counter()
    kept = cv2.dnn.NMSBoxes(boxes, scores, 0, request["above"])
    milliseconds = 1000 * (time.perf_counter() - start)
    print(json.dumps({"answer": kept.tolist(), "milliseconds": milliseconds}), flush=True)
